import { h } from "../core/dom.js";
import { RANKS } from "../core/game.js";
import { t } from "../core/i18n.js";

export function rankTable() {
  const rows = RANKS.map(([rank, from], at) => {
    const next = RANKS[at + 1];
    const totals = next ? `${from}–${next[1] - 1}` : `${from}+`;
    return h("tr", h("th", { scope: "row" }, totals), h("td", t(`rank.${rank}`)));
  });
  return h("table.ranks", h("tbody", rows.reverse()));
}

/** Steps up to the rank reached, and how far the next one is. */
export function rankLadder(/** @type {number} */ total) {
  const next = RANKS.find(([, from]) => from > total);
  const steps = RANKS.map(([, from], at) =>
    h("span", { "data-reached": total >= from, "--step": at }, from),
  );
  return h(
    "div.ladder",
    h("div", { "aria-hidden": "true" }, steps),
    next &&
      h("p.quiet", t("results.next_rank", { count: next[1] - total, rank: t(`rank.${next[0]}`) })),
  );
}
