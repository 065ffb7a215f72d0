// What the page remembers of the player, and takes along to another device.

import { prefs } from "../settings/preferences.js";

/** @returns {Habits} */
export const ownHabits = () => ({
  name: prefs.name.get(),
  taught: prefs.taught.get(),
  tutored: prefs.tutored.get(),
});

/** Like its games, what this device has already stays. @param {Habits} habits */
export function adopt(habits) {
  if (!prefs.name.get()) prefs.name.set(habits.name);
  if (habits.taught) prefs.taught.set(true);
  prefs.tutored.set([...new Set([...prefs.tutored.get(), ...habits.tutored])]);
}
