import { read, write } from "../storage.js";
import { addLearned, learnedIn } from "./learned.js";
import { progress } from "./progress.js";
import { answerPuzzle, puzzles } from "./puzzles.js";

/** @type {School} */
export const school = {
  progress,
  puzzles,
  answerPuzzle,
  learned: () => read(learnedIn),
  async finishLesson(habit) {
    await write((drawer) => addLearned(drawer, { lessons: [habit] }));
  },
};
