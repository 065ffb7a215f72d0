// Which lessons and puzzles the player has done. It goes wherever the history goes.

import { HABITS } from "../../../rules/habits.js";

/** @type {(drawer: Drawer) => Promise<Learned>} */
export const learnedIn = async (drawer) =>
  (await drawer.get("learned")) ?? { lessons: [], solved: 0, answers: {} };

/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/**
 * Takes what is sound of another device's. To add the same twice changes nothing.
 * @type {(drawer: Drawer, other: any) => Promise<boolean>} whether there was anything new
 */
export async function addLearned(drawer, other) {
  const own = await learnedIn(drawer);
  const lessons = [...own.lessons, ...(Array.isArray(other?.lessons) ? other.lessons : [])];
  const answers = { ...own.answers };
  for (const [id, answer] of Object.entries(Object(other?.answers))) {
    const { at, times, done } = Object(answer);
    if (!/^[0-9a-f]{32}\/\d\d?$/.test(id) || !isCount(at) || !isCount(times)) continue;
    const known = answers[id];
    if (!known || (!known.done && (done === true || at > known.at)))
      answers[id] = { at, times, done: done === true };
  }
  const merged = {
    lessons: HABITS.filter((habit) => lessons.includes(habit)),
    solved: Math.max(own.solved, isCount(other?.solved) ? other.solved : 0),
    answers,
  };
  const news = JSON.stringify(merged) !== JSON.stringify(own);
  if (news) drawer.set("learned", merged);
  return news;
}
