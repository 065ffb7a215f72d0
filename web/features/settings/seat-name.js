// What others are to call a seat that may only go by its colour.

import { prefs } from "../../player/preferences.js";
import { LANGUAGES, t, wordsIn } from "../../ui/i18n.js";
import { ownName, promptForName } from "./name.js";

/** The game may have begun in another language. @param {Seat} seat */
async function goesByColour({ colour, name }) {
  if (name === prefs.name.get()) return false;
  if (!name || name === t(`player.${colour}`)) return true;
  const languages = Object.keys(LANGUAGES).map((code) => wordsIn(code).catch(() => null));
  return (await Promise.all(languages)).some((words) => words?.(`player.${colour}`) === name);
}

/**
 * Empty for no name, and `null` if the player backs out.
 * @type {(view: View, seat: Seat) => Promise<string | null>}
 */
export async function nameForOthers(view, seat) {
  if (!(await goesByColour(seat))) return seat.name;
  const shared = view.seats.some((other) => other.mine && other.colour !== seat.colour);
  return shared
    ? promptForName(t("lobby.name_of", { colour: t(`colour.${seat.colour}`) }))
    : ownName();
}
