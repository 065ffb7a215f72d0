// Opens a table from the front page, and goes there.

import { request } from "./api.js";
import { COLOURS } from "./game.js";
import { t } from "./i18n.js";
import { preference } from "./preferences.js";

/**
 * @param {object} plan
 * @param {string[]} [plan.bots] seats the player at once, with these opponents
 * @param {string} [plan.lobby] stays in the lobby, in this mode
 * @param {boolean} [plan.realDice]
 */
export async function newTable({ bots, lobby, realDice }) {
  const { code } = await request("POST", "tables", {
    layout: preference("layout"),
    real_dice: realDice,
  });
  if (bots) {
    const colour = preference("colour") ?? COLOURS[Math.floor(Math.random() * COLOURS.length)];
    const others = COLOURS.filter((other) => other !== colour);
    await request("PUT", `tables/${code}/seats/${colour}`, {
      name: preference("name") || t(`player.${colour}`),
    });
    for (const [at, bot] of bots.entries()) {
      await request("PUT", `tables/${code}/seats/${others[at]}`, { bot });
    }
  }
  if (lobby === undefined) await request("POST", `tables/${code}/start`, {});
  location.hash = `#/t/${code}${lobby ? `/${lobby}` : ""}`;
}
