// What several features remember of the player.

import { preference } from "../ui/preferences.js";

export const prefs = {
  name: preference("name", ""),
  colour: preference("colour", /** @type {Colour | null} */ (null)),
  layout: preference("layout", /** @type {string[] | null} */ (null)),
  opponents: preference("opponents", /** @type {Level[]} */ (["easy", "medium", "hard"])),
  showSums: preference("showSums", false),
  oneTap: preference("oneTap", false),
  /** The seats with the tutor on, as CODE/colour. */
  tutored: preference("tutored", /** @type {string[]} */ ([])),
  /** This browser is somebody else's, who is set aside. */
  guest: preference("guest", false),
  taught: preference("taught", false),
};
