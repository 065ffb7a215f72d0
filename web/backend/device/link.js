// A link that carries its own game: a layout, 25 rolls, and up to two results on them.
//
// It is one number in base 36, since chats mangle anything but letters and digits. In hexadecimal:
// 1 (this format), the id (32 digits), the layout (25), the rolls (4 each), then for each result
// its colour (1), help (1), sheet (25), the length of its name (2) and that in UTF-8; last come
// 8 digits of the SHA-256 of all that.

import { COLOURS, diceOf, LETTERS, numberOf, ROLLS, ROUNDS } from "../../rules/game.js";
import { inRows } from "../../rules/lists.js";
import { Refusal } from "../../ui/notices.js";
import { hex } from "./chance.js";
import { isLayout, isSheet } from "./reading.js";
import { sha256 } from "./sha256.js";
import { isName } from "./steps.js";

/** @typedef {{ colour: Colour, name: string, helped: boolean, sheet: Rows }} Result */
/** @typedef {{ id: string, layout: string[], rolls: Dice[], results: Result[] }} Carried */

const FORMAT = 1;
const LONGEST = 2000;
/** @type {(numbers: (number | null)[], width?: number) => string} */
const digits = (numbers, width = 1) =>
  numbers.map((number) => Number(number).toString(16).padStart(width, "0")).join("");

/** @param {Carried} carried */
export function pack({ id, layout, rolls, results }) {
  const colours = [...layout.join("")].map((letter) => LETTERS.indexOf(letter));
  const packed = results.map(({ colour, helped, sheet, name }) => {
    const text = new TextEncoder().encode(name);
    const marks = digits([COLOURS.indexOf(colour), +helped, ...sheet.flat()]);
    return marks + digits([text.length], 2) + hex(text);
  });
  const body = [FORMAT, id, digits(colours), digits(rolls.map(numberOf), 4), ...packed].join("");
  return BigInt(`0x${body}${sha256(body).slice(0, 8)}`).toString(36);
}

/** @param {string} token @returns {Carried} */
export function unpack(token) {
  // A full stop or a bracket after a link often ends up in it.
  const signs = [...(/^[0-9a-z]*/i.exec(token.slice(0, LONGEST))?.[0] ?? "")];
  const number = signs.reduce((all, sign) => 36n * all + BigInt(Number.parseInt(sign, 36)), 0n);
  const [body, check] = [number.toString(16).slice(0, -8), number.toString(16).slice(-8)];
  if (!body || sha256(body).slice(0, 8) !== check) throw new Refusal("broken_link");
  if (+body[0] !== FORMAT) throw new Refusal("newer_link");

  let at = 33;
  /** @type {(count: number, width?: number) => number[]} */
  const take = (count, width = 1) =>
    Array.from({ length: count }, () => {
      at += width;
      return Number.parseInt(body.slice(at - width, at), 16);
    });
  const letters = take(25).map((colour) => LETTERS[colour]);
  const layout = inRows(letters).map((row) => row.join(""));
  const rolls = take(ROUNDS, 4);
  const results = [];
  while (at < body.length) {
    const [colour, helped, ...numbers] = take(27);
    const name = new TextDecoder().decode(new Uint8Array(take(take(1, 2)[0], 2)));
    results.push({ colour: COLOURS[colour], name, helped: helped > 0, sheet: inRows(numbers) });
  }
  const whole =
    at === body.length &&
    isLayout(layout) &&
    rolls.every((roll) => roll < ROLLS) &&
    results.every(({ colour, name, sheet }) => colour && isName(name) && isSheet(sheet));
  if (!whole) throw new Refusal("broken_link");
  return { id: body.slice(1, 33), layout, rolls: rolls.map(diceOf), results };
}
