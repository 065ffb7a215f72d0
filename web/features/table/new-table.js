// Opens a table from the front page, and goes there.

import { backend } from "../../backend/index.js";
import { prefs } from "../../player/preferences.js";
import { COLOURS } from "../../rules/game.js";
import { t } from "../../ui/i18n.js";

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
  });
  location.hash = `#/t/${code}${lobby ? `/${lobby}` : ""}`;
}

/** @param {Level[]} bots @returns {TablePlan["seats"]} */
function seatsWith(bots) {
  const own = prefs.colour.get() ?? COLOURS[Math.floor(Math.random() * COLOURS.length)];
  const takers = [
    { name: prefs.name.get() || t(`player.${own}`) },
    ...bots.map((bot) => ({ bot })),
  ];
  const colours = [own, ...COLOURS.filter((other) => other !== own)];
  return takers.map((taker, at) => [colours[at], taker]);
}
