// The game's names and figures.

/** @type {Colour[]} */
export const COLOURS = ["red", "blue", "black", "yellow", "green"];
export const LETTERS = "RBKYG";
export const ROUNDS = 25;
export const CELLS = [..."12345"].flatMap((row) => [..."ABCDE"].map((column) => column + row));
export const HOUSE_LAYOUT = ["RBKYG", "KYGRB", "GRBKY", "BKYGR", "YGRBK"];

/** Each rank with its lowest total. @type {[Rank, number][]} */
export const RANKS = [
  ["try-again", 0],
  ["getting-there", 41],
  ["advanced", 51],
  ["specialist", 61],
  ["veteran", 71],
  ["professional", 81],
  ["master", 100],
];

/** @type {(layout: string[], cell: string) => Colour} */
export const colourOf = (layout, cell) =>
  COLOURS[LETTERS.indexOf(layout.join("")[CELLS.indexOf(cell)])];

/** How many different rolls there are. */
export const ROLLS = 6 ** 5;

/** Each roll has a number below `ROLLS`. @type {(number: number) => Dice} */
export function diceOf(number) {
  const [red, blue, black, yellow, green] = COLOURS.map(
    (_, at) => (Math.floor(number / 6 ** at) % 6) + 1,
  );
  return { red, blue, black, yellow, green };
}

/** @type {(dice: Dice) => number} */
export const numberOf = (dice) =>
  COLOURS.reduce((number, die, at) => number + (dice[die] - 1) * 6 ** at, 0);
