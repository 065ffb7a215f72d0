// What the page remembers of the player, and takes along to another device.

import { prefs } from "../settings/preferences.js";

/** @returns {CarriedPrefs} */
export const carriedPrefs = () => ({
  name: prefs.name.get(),
  taught: prefs.taught.get(),
  tutored: prefs.tutored.get(),
});

/** Like its games, what this device has already stays. @param {CarriedPrefs} carried */
export function adopt(carried) {
  if (!prefs.name.get()) prefs.name.set(carried.name);
  if (carried.taught) prefs.taught.set(true);
  prefs.tutored.set([...new Set([...prefs.tutored.get(), ...carried.tutored])]);
}
