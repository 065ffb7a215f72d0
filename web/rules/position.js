// What one player may write, and what it scores. The twin of `rules/position.py` and `sheet.py`.

import { CELLS, COLOURS, colourOf } from "./game.js";
import { inRows } from "./lists.js";
import { scoreOf } from "./scoring.js";

/** @typedef {{ colour: Colour, sheet: Rows, dice: Dice, layout: string[] }} Position */

/** @type {(sheet: Rows, move: Move) => Rows} */
export const write = (sheet, { cell, sum }) =>
  inRows(sheet.flat().map((number, at) => (CELLS[at] === cell ? sum : number)));

/** What writing in a free cell adds. @param {Rows} sheet @param {Move} move */
export function gain(sheet, move, before = scoreOf(sheet)) {
  const [after, at] = [scoreOf(write(sheet, move)), CELLS.indexOf(move.cell)];
  const linked = after.links.filter((link) => link.includes(move.cell)).flat();
  return {
    points: after.total - before.total,
    marks: after.marks - before.marks,
    links: CELLS.filter((cell) => cell !== move.cell && linked.includes(cell)),
    row_points: after.row_points[Math.floor(at / 5)],
    column_points: after.column_points[at % 5],
  };
}

/** Ascending, whether or not the cell is free. @type {(position: Omit<Position, "sheet">, cell: string) => number[]} */
export function sumsFor({ colour, dice, layout }, cell) {
  const painted = colourOf(layout, cell);
  const others = painted === colour ? COLOURS.filter((other) => other !== colour) : [painted];
  return [...new Set(others.map((other) => dice[colour] + dice[other]))].sort((a, b) => a - b);
}

/** In reading order, and by ascending sum within a cell. @type {(position: Position) => LegalMove[]} */
export function legalMoves(position) {
  const [numbers, score] = [position.sheet.flat(), scoreOf(position.sheet)];
  return CELLS.filter((_, at) => !numbers[at]).flatMap((cell) =>
    sumsFor(position, cell).map((sum) => ({
      cell,
      sum,
      ...gain(position.sheet, { cell, sum }, score),
    })),
  );
}

/** @type {(one: Move, other: Move) => boolean} */
export const sameMove = (one, other) => one.cell === other.cell && one.sum === other.sum;

/** The one of these that is this move, which must be there. @type {<Found extends Move>(moves: Found[], move: Move) => Found} */
export const among = (moves, move) => moves.filter((other) => sameMove(other, move))[0];
