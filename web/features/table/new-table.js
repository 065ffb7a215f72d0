// Opens a table from the front page, and goes there.

import { backend } from "../../backend/index.js";
import { prefs } from "../../player/preferences.js";
import { seatsWith } from "../../player/seating.js";

/**
 * @param {object} plan
 * @param {Level[]} [plan.bots] seats the player at once, with these opponents
 * @param {string} [plan.lobby] stays in the lobby, in this mode; "" is the one for other devices
 * @param {boolean} [plan.realDice]
 */
export async function newTable({ bots, lobby, realDice }) {
  const code = await backend.newTable({
    setup: { layout: prefs.layout.get(), real_dice: realDice },
    seats: bots ? seatsWith(bots) : [],
    start: lobby === undefined,
    others: lobby === "",
    draft: lobby === "bots",
  });
  location.hash = `#/t/${code}${lobby ? `/${lobby}` : ""}`;
}
