// What a sheet scores, and the rank and place that follow.
// A property test ties it to the Python rules.

import { CELLS, RANKS } from "./game.js";
import { inRows, sumOf } from "./lists.js";

/** By the number of links in a row or column. */
export const LINE_POINTS = [0, 1, 3, 6, 10];
/** The boxes of the track that each extreme number marks. @type {Record<number, number>} */
export const MARKS = { 2: 2, 3: 1, 4: 1, 10: 1, 11: 1, 12: 2 };

/** @param {Rows} sheet @returns {Score} */
export function scoreOf(sheet) {
  const numbers = sheet.flat();
  const [rows, columns] = [Array(5).fill(0), Array(5).fill(0)];
  /** @type {Score["links"]} */
  const links = [];
  /** @type {(at: number, other: number, lines: number[], line: number) => void} */
  const check = (at, other, lines, line) => {
    const [one, two] = [numbers[at], numbers[other]];
    if (!one || !two || Math.abs(one - two) !== 1) return;
    links.push([CELLS[at], CELLS[other]]);
    lines[line]++;
  };
  for (let at = 0; at < 25; at++) {
    if (at % 5 < 4) check(at, at + 1, rows, Math.floor(at / 5));
    check(at, at + 5, columns, at % 5);
  }
  const [row_points, column_points] = [rows, columns].map((lines) =>
    lines.map((n) => LINE_POINTS[n]),
  );
  const link_points = sumOf([...row_points, ...column_points]);
  const marks = sumOf(numbers.map((number) => MARKS[number ?? 0] ?? 0));
  const extreme_points = 2 * marks;
  return {
    link_points,
    extreme_points,
    total: link_points + extreme_points,
    marks,
    row_points,
    column_points,
    links,
  };
}

/** @type {(moves: Move[]) => { sheet: Rows, score: Score }} */
export function sheetAfter(moves) {
  const sheet = inRows(CELLS.map((cell) => moves.find((move) => move.cell === cell)?.sum ?? null));
  return { sheet, score: scoreOf(sheet) };
}

/** @type {(total: number) => Rank} */
export const rankOf = (total) => RANKS.filter(([, from]) => total >= from).slice(-1)[0][0];

/** By total, then by link points. Equals share a place. @type {(scores: Score[]) => number[]} */
export const placesOf = (scores) =>
  scores.map(
    (own) =>
      1 +
      scores.filter((other) => (other.total - own.total || other.link_points - own.link_points) > 0)
        .length,
  );
