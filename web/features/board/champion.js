// What the champion makes of the same dice.

import { backend } from "../../backend/index.js";
import { finalSheet } from "../../pieces/standings.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

/** Folded, so that people come first. Without the engine it stays empty. @type {(dice: SameDice, colour: Colour) => HTMLElement} */
export function championOn(dice, colour) {
  const element = h("details.card.champion-line", { hidden: true });
  backend
    .boards()
    .then((boards) => boards.champion(dice, colour))
    .then(
      (found) => {
        element.hidden = false;
        element.append(
          h("summary", t("board.champion", { total: found.score.total })),
          finalSheet(dice.layout, { ...found, colour, name: t("bot.champion") }),
        );
      },
      () => {},
    );
  return element;
}
