// Our drawings: colour symbols, pen digits, icons and the logo.

import { h, svg } from "../core/dom.js";
import { COLOURS } from "../core/game.js";

/** Each fits a circle of radius 10 about the origin. @type {Record<Colour, string>} */
const SYMBOLS = {
  red: "M0 9C-6 4.5-9.5 1-9.5-3.3-9.5-9-2.5-10.3 0-5 2.5-10.3 9.5-9 9.5-3.3 9.5 1 6 4.5 0 9Z",
  blue: "M0-10 8.6 0 0 10-8.6 0Z",
  black: "M-7.3-7.3H7.3V7.3H-7.3Z",
  yellow: "M0-9.8 3.1-3.7 9.9-2.6 5 2.2 6.1 9 0 5.9-6.1 9-5 2.2-9.9-2.6-3.1-3.7Z",
  green: "M0-9 9.3 7.5H-9.3Z",
};

/** Pen strokes in a box of 10 × 16, so that numbers look alike on every phone. */
const DIGITS = [
  "M5 0C1.5 0 0 3.5 0 8S1.5 16 5 16 10 12.5 10 8 8.5 0 5 0",
  "M2.5 3.5 6.5 0V16",
  "M.5 3.8C1 1.3 2.8 0 5.2 0 7.8 0 9.5 1.7 9.5 4.2 9.5 8.5 3 11.5.5 16H10",
  "M.8 2.2C1.8.8 3.2 0 5 0 7.5 0 9.2 1.5 9.2 3.7 9.2 6 7.2 7.5 4.3 7.5 7.7 7.5 9.8 9.1 9.8 11.6 9.8 14.2 7.7 16 4.9 16 2.9 16 1.2 15.1.2 13.5",
  "M4.6 0 0 11.5H10.5M7.8 6.5V16",
  "M9 0H2L1.2 7.2C2.3 6.3 3.6 5.9 5 5.9 7.9 5.9 9.8 8 9.8 10.9 9.8 13.9 7.7 16 4.7 16 2.9 16 1.4 15.3.4 14.1",
  "M8 .1C3 .1.2 4.5.2 10.5.2 14 2.2 16 5 16S9.8 14 9.8 11.2 7.9 6.5 5.2 6.5C2.8 6.5.8 8 .2 10.5",
  "M.3 0H9.8C6.5 4.5 4.5 10 3.8 16",
  "M5 7.4C2.6 6.7 1 5.5 1 3.6 1 1.4 2.7 0 5 0S9 1.4 9 3.6C9 5.5 7.4 6.7 5 7.4 2 8.2.2 9.5.2 11.8.2 14.3 2.2 16 5 16S9.8 14.3 9.8 11.8C9.8 9.5 8 8.2 5 7.4",
  "M9.8 5.5C9.2 8 7.2 9.5 4.8 9.5 2.1 9.5.2 7.6.2 4.8S2.2 0 5 0 9.8 2 9.8 5.5C9.8 11.5 7 15.9 2 15.9",
];

const LOGO_LETTERS = [
  "M1 0V16M9.5 0 1 9.5M4.2 6.5 10 16",
  "M0 16V0L10 16V0",
  "M-.8 16 5 0 10.8 16M1.2 11.5H8.8",
  "M1 16V0H5.3C11.5 0 11.5 9.5 5.3 9.5H1",
  "M1 16V0H5.3C11.5 0 11.5 9.5 5.3 9.5H1",
];

const ICONS = {
  again: "M19.5 12A7.5 7.5 0 1 1 17 6.4L19.5 9M19.5 4V9H14.5",
  back: "M14.5 5 7.5 12 14.5 19",
  bot: "M7 8H17Q20 8 20 11V17Q20 20 17 20H7Q4 20 4 17V11Q4 8 7 8M12 8V4M9 13V14.5M15 13V14.5",
  bin: "M4.5 7H19.5M9.5 7V4H14.5V7M6.5 7 7.5 20H16.5L17.5 7",
  bulb: "M9 17V15C3.5 11 6.5 3.5 12 3.5S20.5 11 15 15V17ZM10 20.5H14",
  calendar: "M4 6H20V20H4ZM4 10.5H20M8 3.5V7M16 3.5V7",
  chart: "M4 4V20H20M8 15 12 10 15 13 20 7",
  download: "M12 4V15M7.5 11 12 15.5 16.5 11M5 20H19",
  erase: "M8.5 5.5H21V18.5H8.5L2.5 12ZM12 9.5 17 14.5M17 9.5 12 14.5",
  grid: "M7 4A3 3 0 1 0 7.01 4M17 4A3 3 0 1 0 17.01 4M7 14A3 3 0 1 0 7.01 14M17 14A3 3 0 1 0 17.01 14",
  printer: "M7 8V3.5H17V8M7 17H3.5V8H20.5V17H17M7 13.5H17V20.5H7Z",
  flag: "M6 21V4H19L16 8.5 19 13H6",
  check: "M5 12.5 10 17.5 19 7",
  close: "M6 6 18 18M18 6 6 18",
  copy: "M9 9H20V20H9ZM5 15H4V4H15V5",
  dice: "M7 4H17Q20 4 20 7V17Q20 20 17 20H7Q4 20 4 17V7Q4 4 7 4M8.5 8.5H8.6M12 12H12.1M15.4 15.5H15.5",
  friends:
    "M9 11A3.5 3.5 0 1 0 9 4 3.5 3.5 0 0 0 9 11M2.5 20C3 12.5 15 12.5 15.5 20M16 4.5C19.5 5.5 19.5 9.5 16 10.5M18 14.5C20 15.5 21.3 17.5 21.5 20",
  help: "M8.5 9C8.5 4.3 15.5 4.3 15.5 8.8 15.5 11.7 12 11.5 12 14.5M12 18.5V18.6",
  home: "M4 11 12 4 20 11V20H14.5V14H9.5V20H4Z",
  hourglass: "M7 4H17V7L7 17V20H17V17L7 7Z",
  menu: "M5 7H19M5 12H19M5 17H19",
  next: "M9.5 5 16.5 12 9.5 19",
  pen: "M4 20 5 15.5 16.5 4 20 7.5 8.5 19ZM14 6.5 17.5 10",
  phone: "M9 3H15Q17.5 3 17.5 5.5V18.5Q17.5 21 15 21H9Q6.5 21 6.5 18.5V5.5Q6.5 3 9 3M11 17.5H13",
  plus: "M12 5V19M5 12H19",
  settings:
    "M4 7H12M18 7H20M4 17H6M12 17H20M15 4.5A2.5 2.5 0 1 0 15.01 4.5M9 14.5A2.5 2.5 0 1 0 9.01 14.5",
  share: "M12 15V3.5M8 7 12 3 16 7M7 11H5V20H19V11H17",
  trophy:
    "M7 4H17V9A5 5 0 0 1 7 9ZM7 6H3.5C3.5 9 5 10.5 7.3 10.8M17 6H20.5C20.5 9 19 10.5 16.7 10.8M12 14V20M8 20H16",
  undo: "M8 5 4 9.5 8 14M4 9.5H14.5A5 5 0 0 1 14.5 19.5H10",
  wifi: "M3 9.5C8 4.5 16 4.5 21 9.5M6.5 13.5C9.5 10.5 14.5 10.5 17.5 13.5M12 18V18.1",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @type {(name: IconName) => SVGElement} */
export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/** @type {(name: IconName, label: string, onclick: (event: MouseEvent) => unknown) => HTMLButtonElement} */
export const iconButton = (name, label, onclick) =>
  h("button.icon-button", { "aria-label": label, title: label, onclick }, icon(name));

/** A symbol for use inside a drawing. @type {(colour: Colour, transform?: string) => SVGElement} */
export const shape = (colour, transform) => svg("path.shape", { d: SYMBOLS[colour], transform });

/** A symbol for use in text. @type {(colour: Colour) => SVGElement} */
export const symbol = (colour) =>
  svg(
    "svg.symbol",
    { viewBox: "-11 -11 22 22", "data-colour": colour, "aria-hidden": "true" },
    shape(colour),
  );

/** @type {(colour: Colour) => HTMLElement} */
export const token = (colour) => h("span.token", { "data-colour": colour }, symbol(colour));

/** A number from 0 to 19, centred on the origin. @type {(number: number) => SVGElement} */
export function penNumber(number) {
  const lefts = number < 10 ? [-5] : number === 11 ? [-10, -0.5] : [-13, 0];
  return svg(
    "g.pen",
    { transform: "scale(1.28) skewX(-4)" },
    [...String(number)].map((digit, place) =>
      svg("path", { d: DIGITS[+digit], pathLength: 1, transform: `translate(${lefts[place]} -8)` }),
    ),
  );
}

/** The name as a row of the sheet, with its last cell just off the line. */
export function logo() {
  const cells = COLOURS.map((colour, place) =>
    svg(
      "g",
      {
        "data-colour": colour,
        transform: place < 4 ? `translate(${28 + 56 * place} 30)` : "translate(254 41) rotate(14)",
      },
      svg("circle", { r: 26 }),
      svg("path", { d: LOGO_LETTERS[place], transform: "scale(1.45) translate(-5 -8)" }),
    ),
  );
  return svg("svg.logo", { viewBox: "0 0 282 70", role: "img", "aria-label": "knapp" }, cells);
}
