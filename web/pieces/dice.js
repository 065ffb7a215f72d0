import { COLOURS } from "../rules/game.js";
import { h, render, set, svg } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { shape, symbol } from "./art.js";

/** Each face's pips, as places 0 to 8 on a 3×3 grid. Face 0 has not been rolled yet. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** The pips are the colour's symbol, so the dice can be told in grey. */
export function die(/** @type {Colour} */ colour, /** @type {number} */ face) {
  const size = [0, 1.05, 0.66, 0.56, 0.58, 0.52, 0.5][face];
  const reach = face === 2 || face === 4 ? 9.5 : 11.5;
  const pips = [...PIPS[face]].map((place) => {
    const [x, y] = [(+place % 3) - 1, Math.floor(+place / 3) - 1];
    return shape(
      colour,
      `translate(${x * (face === 6 ? 9.5 : reach)} ${y * reach}) scale(${size})`,
    );
  });
  const label = `${t(`colour.${colour}`)} ${face || "?"}`;
  return svg(
    "svg.die",
    { viewBox: "-23 -23 46 48", "data-colour": colour, role: "img", "aria-label": label },
    svg("rect.edge", { x: -22, y: -19.5, width: 44, height: 44, rx: 10 }),
    svg("rect.face", { x: -22, y: -22, width: 44, height: 44, rx: 10 }),
    pips,
  );
}

/**
 * @typedef {object} DiceData
 * @property {Dice | null} dice
 * @property {Colour} [own] set apart, with its sum under each other die
 * @property {string} [ownLabel]
 * @property {boolean} [sums] false leaves the adding to the players
 * @property {Colour[]} [lit] the other dice that the chosen cell can use
 * @property {number} [round] with it, new dice tumble
 */

/** @returns {Component<DiceData>} */
export function createDice() {
  const element = h("div.dice", { role: "group", "aria-label": t("dice.label") });

  /** @param {DiceData} data */
  function update({ dice, own, ownLabel, lit, round, sums = true }) {
    const roll = JSON.stringify([round, dice]);
    const rolled = Boolean(round && dice) && roll !== element.dataset.roll;
    render(element, [dice, own, round, sums], () => {
      set(element, { "data-roll": roll, "data-rolled": rolled });
      /** @type {(colour: Colour, label: string | number | undefined) => HTMLElement} */
      const slot = (colour, label) =>
        h(
          colour === own ? "div.slot.own" : "div.slot",
          { "data-colour": colour, "--turn": COLOURS.indexOf(colour) },
          die(colour, dice?.[colour] ?? 0),
          own && sums && h("span.sum", symbol(colour), h("bdi", label)),
        );
      const others = COLOURS.filter((colour) => colour !== own);
      return [
        own && slot(own, ownLabel ?? t("dice.you")),
        own && h("span.plus", "+"),
        ...others.map((colour) => slot(colour, own && dice ? dice[own] + dice[colour] : "")),
      ];
    });
    for (const slot of element.querySelectorAll(".slot")) {
      const colour = /** @type {Colour} */ (slot.getAttribute("data-colour"));
      set(slot, { "data-lit": lit && String(colour === own || lit.includes(colour)) });
    }
  }

  return { element, update };
}

/** The roll, for screen readers. @type {(dice: Dice, own?: Colour) => string} */
export function describeDice(dice, own) {
  const read = (/** @type {Colour} */ colour) =>
    `${t(`colour.${colour}`)} ${dice[colour] + (own ? dice[own] : 0)}`;
  const others = COLOURS.filter((colour) => colour !== own)
    .map(read)
    .join(", ");
  return own ? t("dice.spoken", { own: dice[own], sums: others }) : `${others}.`;
}
