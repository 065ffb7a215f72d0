// What this browser remembers. Released names and meanings must stay readable.

/**
 * @typedef {object} Preferences
 * @property {string | null} key
 * @property {string} name
 * @property {Colour | null} colour
 * @property {string | null} language
 * @property {string} theme
 * @property {boolean} showSums
 * @property {boolean} taught
 * @property {string[]} tutored the seats with the tutor on, as CODE/colour
 * @property {string[] | null} layout
 * @property {boolean} layoutAsked
 * @property {import("../pad/state.js").Pad | null} pad
 * @property {string[]} opponents
 */

/** @type {Preferences} */
const fallback = {
  key: null,
  name: "",
  colour: null,
  language: null,
  theme: "auto",
  showSums: false,
  taught: false,
  tutored: [],
  layout: null,
  layoutAsked: false,
  pad: null,
  opponents: ["easy", "medium", "hard"],
};
const unsaved = new Map();
const changes = new EventTarget();

/** @type {<Name extends keyof Preferences>(name: Name) => Preferences[Name]} */
export function preference(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(`knapp.${name}`) ?? "null") ?? fallback[name];
  } catch {
    return fallback[name];
  }
}

/**
 * Says whether it will outlast this visit.
 * @type {<Name extends keyof Preferences>(name: Name, value: Preferences[Name]) => boolean}
 */
export function setPreference(name, value) {
  try {
    localStorage.setItem(`knapp.${name}`, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value); // Storage is blocked or full.
  }
  changes.dispatchEvent(new Event(name));
  return !unsaved.has(name);
}

/** @type {(name: keyof Preferences, action: () => void, signal?: AbortSignal) => void} */
export function onPreference(name, action, signal) {
  changes.addEventListener(name, action, { signal });
}
