import { t } from "./i18n.js";

/** The levels that the lobby offers. */
export const LEVELS = ["easy", "medium", "hard", "champion"];

/** Gives bots their names in the player's language. @type {(seats: { name: string, bot: string | null }[]) => void} */
export function nameBots(seats) {
  for (const seat of seats) if (seat.bot) seat.name = t(`bot.${seat.bot}`);
}
