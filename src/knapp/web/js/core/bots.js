import { t } from "./i18n.js";

/** The levels that the lobby offers. */
export const LEVELS = ["easy", "medium", "hard", "champion"];

/** Names bots, and players who have deleted their name. @type {(seats: Pick<Seat, "name" | "bot" | "colour">[]) => void} */
export function nameSeats(seats) {
  for (const seat of seats)
    seat.name = seat.bot ? t(`bot.${seat.bot}`) : seat.name || t(`player.${seat.colour}`);
}
