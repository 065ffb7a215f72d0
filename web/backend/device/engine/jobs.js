// What the page can ask of the engine. The twin of `jobs/catalogue.py`.

import { write } from "../../../rules/position.js";
import { sheetAfter } from "../../../rules/scoring.js";
import { graderOf } from "./coach/grading.js";
import { freshPuzzle } from "./coach/puzzles.js";
import { reviewGame } from "./coach/reviewing.js";
import { studyGame } from "./coach/studying.js";
import { giveWay } from "./give-way.js";

/** @typedef {import("../../../rules/position.js").Position} Position */
/** @typedef {import("./evaluator.js").Evaluator} Evaluator */

export const QUICK = {
  ping() {},
  /** @type {(evaluator: Evaluator, level: Level, position: Position, seed: Uint32Array) => Move} */
  chooseMove: (evaluator, ...turn) => evaluator.chooseMove(...turn),
  /** @type {(evaluator: Evaluator, position: Position) => GradedMove[]} */
  hint: (evaluator, position) => graderOf(evaluator, position).gradeAll(),
};

/** Work on whole games, which gives way between rounds. */
export const SLOW = {
  review: reviewGame,
  study: studyGame,
  freshPuzzle,

  /** @param {Evaluator} evaluator @param {Deal} deal */
  async championsSheet(evaluator, { layout, colour, rolls }) {
    let { sheet } = sheetAfter([]);
    for (const dice of rolls) {
      await giveWay();
      sheet = write(sheet, evaluator.chooseMove("champion", { colour, sheet, dice, layout }));
    }
    return sheet;
  },
};
