/**
 * The points a game that the bot of `examples/habits.py` loses when it drops one habit, as
 * `benchmarks.school` measures them.
 * @type {Record<Habit, number>}
 */
export const WORTHS = { points: 21, own: 2, waste: 10, gaps: 5, place: 1 };

/** Its mean with all five. */
export const TOGETHER = 87;
