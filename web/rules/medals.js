// A daily game's medal goes by the points lost, so luck has no say. `benchmarks.medals` measures it.

export const MEDALS = /** @type {const} */ (["gold", "silver", "bronze"]);
/** The most points that a game may lose. */
export const MOST_LOST = { gold: 3, silver: 10, bronze: 26 };

/** @typedef {(typeof MEDALS)[number]} Medal */

/** As the review shows them, with one decimal. @param {number} lost */
export const medalFor = (lost) => MEDALS.find((it) => Math.round(10 * lost) <= 10 * MOST_LOST[it]);
