// One player in a match: their sheet once it may be seen, and the host's way to remove them.

import { sumText } from "../../pieces/labels.js";
import { drawSheet } from "../../pieces/sheet.js";
import { confirmation, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { attempt, report } from "../../ui/notices.js";

/** @param {Standing} standing */
export const nameOf = ({ name }) => name || t("match.nameless");

/** @type {(layout: string[], drawn: { sheet: Rows, score: Score }) => HTMLElement[]} */
export function sheetWithSum(layout, drawn) {
  return [drawSheet({ layout, ...drawn }), h("p.centred", sumText(drawn.score))];
}

/** @param {LiveMatch} match @param {number} number */
export function showPlayer(match, number) {
  const { standings, host, may_see_sheets, layout } = match.view;
  const standing = /** @type {Standing} */ (standings.find((it) => it.number === number));
  const name = nameOf(standing);
  async function remove() {
    const agreed = await confirmation(name, t("match.remove_text", { name }), t("match.remove"));
    if (agreed) await match.remove(number);
    return agreed;
  }
  if (!may_see_sheets) return remove().catch(report);
  const removing = attempt(async () => (await remove()) && dialog.close());
  const progress = h("p.quiet", t("match.rounds", { count: standing.rounds }));
  const dialog = openDialog(
    name,
    progress,
    host && h("button.button.plain", { onclick: removing }, t("match.remove")),
  );
  return match.sheets().then((sheets) => {
    const found = sheets.find((it) => it.number === number);
    if (found) progress.replaceWith(...sheetWithSum(layout, found));
  }, report);
}
