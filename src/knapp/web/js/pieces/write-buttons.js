// The main button. For a cell of one's own colour it splits into one button for each sum.

import { ignoreSecondTap } from "../ui/browser.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

/**
 * @param {LegalMove[]} options
 * @param {(move: LegalMove, byKeyboard: boolean) => void} onWrite
 * @param {(move: LegalMove | null) => void} onPreview
 * @param {number} [bestSum] from a hint
 */
export function writeButtons(options, onWrite, onPreview, bestSum) {
  return options.map((move) => {
    const write = t("play.write", { sum: move.sum });
    const advised = options.length > 1 && move.sum === bestSum;
    const effects = [
      t("sheet.links", { count: move.links.length }),
      t("score.points", { count: move.points }),
    ];
    return h(
      "button.button.write",
      {
        "aria-label": [write, move.cell, ...effects, ...(advised ? [t("coach.advised")] : [])].join(
          ", ",
        ),
        "data-sum": move.sum,
        onclick: (event) => {
          ignoreSecondTap(event);
          onWrite(move, event.detail === 0);
        },
        onfocus: () => onPreview(move),
        onpointerenter: () => onPreview(move),
        onpointerleave: () => onPreview(null),
      },
      advised && "✓ ",
      options.length > 2 || (bestSum && options.length > 1) ? move.sum : write,
      move.points > 0 && h("small", `+${move.points}`),
    );
  });
}
