import { COLOURS } from "../rules/game.js";
import { t } from "../ui/i18n.js";
import { prefs } from "./preferences.js";

/** The player in their own colour, and these opponents. @param {Level[]} bots @param {Colour} [otherwise] @returns {TablePlan["seats"]} */
export function seatsWith(bots, otherwise) {
  const own =
    prefs.colour.get() ?? otherwise ?? COLOURS[Math.floor(Math.random() * COLOURS.length)];
  const takers = [
    { name: prefs.name.get() || t(`player.${own}`) },
    ...bots.map((bot) => ({ bot })),
  ];
  const colours = [own, ...COLOURS.filter((other) => other !== own)];
  return takers.map((taker, at) => [colours[at], taker]);
}
