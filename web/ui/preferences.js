// What this browser remembers. Released names and meanings must stay readable.

const unsaved = new Map();
const changes = new EventTarget();

/** @template Value @param {string} name @param {Value} fallback */
const stored = (name, fallback) => ({
  /** @returns {Value} */
  get() {
    if (unsaved.has(name)) return unsaved.get(name);
    try {
      return JSON.parse(localStorage.getItem(`knapp.${name}`) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  },

  /** Says whether it will outlast this visit. `null` forgets it. @param {Value | null} value */
  set(value) {
    try {
      if (value === null) localStorage.removeItem(`knapp.${name}`);
      else localStorage.setItem(`knapp.${name}`, JSON.stringify(value));
      unsaved.delete(name);
    } catch {
      unsaved.set(name, value ?? fallback); // Storage is blocked or full.
    }
    changes.dispatchEvent(new Event(name));
    return !unsaved.has(name);
  },

  /** @param {() => void} action @param {AbortSignal} [signal] */
  watch: (action, signal) => changes.addEventListener(name, action, { signal }),
});

/** The players in this browser: the one who plays now, then those set aside. "" is its first. */
export const profiles = stored(`profiles ${new URL(".", location.href).pathname}`, [""]);
/** It never changes within a visit, so no work that is under way can mix two players up. */
export const [PROFILE] = profiles.get();
/** False in the moment between a change of player and the reload, when nothing may be stored. */
export const isCurrent = () => profiles.get()[0] === PROFILE;
addEventListener("storage", () => isCurrent() || location.reload());

/** These belong to a player. All others belong to the browser. */
const PERSONAL = [
  ...["key", "otherKeys", "keyRenewed", "signedOff", "guest", "name", "nameDeclined"],
  ...["tutored", "unsent", "matchesSeen", "bookmarks", "friends", "ownSums", "sumNotes"],
];

/** @template Value @param {string} name @param {Value} fallback */
export const preference = (name, fallback, profile = PROFILE) =>
  stored(profile && PERSONAL.includes(name) ? `${profile}.${name}` : name, fallback);

export function forgetPersonal() {
  for (const name of PERSONAL) preference(name, null).set(null);
}
