import { assertItem } from "../items.js";
import { read, write } from "../storage.js";
import { learnedIn } from "./learned.js";
import { progress } from "./progress.js";
import { answerPuzzle, puzzles } from "./puzzles.js";

/** @type {School} */
export const school = {
  progress,
  puzzles,
  answerPuzzle,
  learned: () => read(learnedIn),
  async finishLesson(habit) {
    await write((store) => assertItem(store, `lesson/${habit}`));
  },
};
