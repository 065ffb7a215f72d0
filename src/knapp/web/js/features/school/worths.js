/**
 * The points a game that the bot of `examples/habits.py` loses when it drops one habit.
 * @type {Record<Habit, number>}
 */
export const WORTHS = { points: 30, own: 4, waste: 6, gaps: 3, place: 1 };

/** Its mean with all five. */
export const TOGETHER = 87;
