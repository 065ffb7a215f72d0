// What this browser remembers. Released names and meanings must stay readable.

const unsaved = new Map();
const changes = new EventTarget();

/** @template Value @param {string} name @param {Value} fallback */
export const preference = (name, fallback) => ({
  /** @returns {Value} */
  get() {
    if (unsaved.has(name)) return unsaved.get(name);
    try {
      return JSON.parse(localStorage.getItem(`knapp.${name}`) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  },

  /** Says whether it will outlast this visit. @param {Value} value */
  set(value) {
    try {
      localStorage.setItem(`knapp.${name}`, JSON.stringify(value));
      unsaved.delete(name);
    } catch {
      unsaved.set(name, value); // Storage is blocked or full.
    }
    changes.dispatchEvent(new Event(name));
    return !unsaved.has(name);
  },

  /** @param {() => void} action @param {AbortSignal} [signal] */
  watch: (action, signal) => changes.addEventListener(name, action, { signal }),
});
