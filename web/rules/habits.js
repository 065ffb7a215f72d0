// What each of the five lessons adds to a move's count. The twin of `coach/habits.py`.

import { colourOf } from "./game.js";
import { isLink, NEIGHBOURS, numbersOf } from "./grid.js";
import { sumOf } from "./lists.js";
import { gain, legalMoves } from "./position.js";
import { scoreOf } from "./scoring.js";

/** @typedef {"points" | "own" | "waste" | "gaps" | "place"} Habit */
/** @typedef {LegalMove & { counts: Record<Habit, number>, count: number }} CountedMove */

/** @type {Habit[]} */
export const HABITS = ["points", "own", "waste", "gaps", "place"];

/** In the order of `legalMoves`. @type {(position: import("./position.js").Position) => CountedMove[]} */
export function countMoves(position) {
  const { sheet, layout, colour } = position;
  const [numbers, score] = [numbersOf(sheet), scoreOf(sheet)];
  /** @param {string} cell */
  const numbersBeside = (cell) => NEIGHBOURS[cell].flatMap((other) => numbers[other] || []);

  return legalMoves(position).map((move) => {
    const { cell, sum } = move;
    const beside = numbersBeside(cell);
    const free = NEIGHBOURS[cell].filter((other) => !numbers[other]);
    const inReach = beside
      .flatMap((number) => [number - 1, number + 1])
      .filter((number) => number >= 2 && number <= 12)
      .map((number) => gain(sheet, { cell, sum: number }, score))
      .map(({ points, marks }) => points - 2 * marks);
    const missed = beside.filter((number) => !isLink(number, sum)).length;
    const apart = free.flatMap(numbersBeside).map((number) => Math.abs(number - sum));
    const inCorner = NEIGHBOURS[cell].length === 2;
    const counts = {
      points: move.points + move.links.length,
      own: colourOf(layout, cell) === colour ? -2.5 : 0,
      waste: 0 - Math.max(0, ...inReach) / 2 - 1.5 * missed,
      gaps: sumOf(apart.map((by) => (by === 0 ? 1 : by === 2 ? 0.5 : -0.5))),
      place: (beside.length ? 0 : -1) - (sum === 2 || sum === 12 ? free.length / 2 : +inCorner),
    };
    return { ...move, counts, count: sumOf(Object.values(counts)) };
  });
}
