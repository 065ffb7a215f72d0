// What the page remembers of the player, and takes along to another device.

import { preference } from "../../ui/preferences.js";
import { prefs } from "../settings/preferences.js";

/** The seats with the tutor on. */
const tutored = preference("tutored", /** @type {string[]} */ ([]));

/** @returns {Habits} */
export const ownHabits = () => ({
  name: prefs.name.get(),
  taught: prefs.taught.get(),
  tutored: tutored.get(),
});

/** Like its games, what this device has already stays. @param {Habits} habits */
export function adopt(habits) {
  if (!prefs.name.get()) prefs.name.set(habits.name);
  if (habits.taught) prefs.taught.set(true);
  tutored.set([...new Set([...tutored.get(), ...habits.tutored])]);
}
