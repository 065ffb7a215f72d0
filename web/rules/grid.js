// The shape of the sheet, by cells' names.

import { CELLS } from "./game.js";

const FIVE = [0, 1, 2, 3, 4];

/** Rows, then columns. */
export const LINES = [
  ...FIVE.map((row) => FIVE.map((column) => CELLS[5 * row + column])),
  ...FIVE.map((column) => FIVE.map((row) => CELLS[5 * row + column])),
];

/** In reading order. */
export const NEIGHBOURS = Object.fromEntries(
  CELLS.map((cell, at) => [
    cell,
    [at - 5, at % 5 > 0 ? at - 1 : -1, at % 5 < 4 ? at + 1 : -1, at + 5].flatMap(
      (other) => CELLS[other] ?? [],
    ),
  ]),
);

/** Each cell's number, or 0 if it is free. @typedef {Record<string, number>} Numbers */

/** @param {Rows} sheet @returns {Numbers} */
export const numbersOf = (sheet) =>
  Object.fromEntries(sheet.flat().map((number, at) => [CELLS[at], number ?? 0]));

/** @param {Rows} sheet */
export const countFree = (sheet) => sheet.flat().filter((number) => !number).length;

/** No sum is 1, so a free cell never links. @type {(one: number, other: number) => boolean} */
export const isLink = (one, other) => Math.abs(one - other) === 1;
