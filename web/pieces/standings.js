// Places, the winner, and the tie-break explained.

import { COLOURS } from "../rules/game.js";
import { h } from "../ui/dom.js";
import { list, t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { symbol, token } from "./art.js";

/** @typedef {{ name: string, score: Score, place?: number, colour?: Colour }} Placed */

export const confetti = () =>
  h(
    "div.confetti",
    [...COLOURS, ...COLOURS].map((colour, at) => h("span", { "--at": at }, symbol(colour))),
  );

/** @param {Placed[]} ranked */
export function winnerText(ranked) {
  const winners = ranked.filter((seat) => seat.place === 1).map((seat) => seat.name);
  return t("results.wins", { count: winners.length, names: list(winners) });
}

/** @param {Placed[]} ranked */
export function standings(ranked) {
  const rows = ranked.map(({ colour, place, name, score }) =>
    h(
      "li",
      { "data-colour": colour, "data-place": place },
      h("span.place", place),
      colour && token(colour),
      h(
        "span.who",
        h("bdi.name", name),
        h(
          "span.quiet",
          t("score.split", { links: score.link_points, extremes: score.extreme_points }),
        ),
      ),
      h("b.total", score.total),
    ),
  );
  return [
    h("section.headline", confetti(), h("span.cup", icon("trophy")), h("h2", winnerText(ranked))),
    h("ol.standings", rows),
    ...ties(ranked).map((text) => h("p.tie", text)),
  ];
}

/** One sentence for each pair of neighbours with the same total. @param {Placed[]} ranked */
function ties(ranked) {
  return ranked.slice(1).flatMap((behind, at) => {
    const ahead = ranked[at];
    if (ahead.score.total !== behind.score.total) return [];
    return t(ahead.place === behind.place ? "results.tie_shared" : "results.tie_broken", {
      ahead: ahead.name,
      behind: behind.name,
      total: ahead.score.total,
      more: ahead.score.link_points,
      fewer: behind.score.link_points,
    });
  });
}
