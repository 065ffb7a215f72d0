// The layout of the player's own pad.

import { confirmation } from "../dialogs/dialog.js";
import { HOUSE_LAYOUT } from "./game.js";
import { t } from "./i18n.js";
import { preference, setPreference } from "./preferences.js";

export const ownLayout = () => preference("layout") ?? HOUSE_LAYOUT;

/** Asks, the first time only, whether to match their pad. @param {string} next the screen to come back to */
export async function offerToMatchPad(next) {
  if (preference("layoutAsked") || preference("layout")) return;
  const wanted = await confirmation(
    t("layout.ask_title"),
    t("layout.ask"),
    t("layout.ask_yes"),
    t("layout.ask_no"),
  );
  setPreference("layoutAsked", true);
  if (wanted) location.hash = `#/layout/own/${next}`;
}
