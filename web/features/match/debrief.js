// What there is to talk about after a match: its costliest round, and the champion on the same dice.

import { createDice } from "../../pieces/dice.js";
import { createSheet, withCoordinates } from "../../pieces/sheet.js";
import { sameMove } from "../../rules/position.js";
import { h } from "../../ui/dom.js";
import { decimal, t } from "../../ui/i18n.js";
import { errorText } from "../../ui/notices.js";
import { moveText, reasonCells, reasonText, verdictText } from "../review/wording.js";
import { sheetWithSum } from "./player.js";

/** @param {LiveMatch} match */
export function debrief(match) {
  const waiting = h("p.card.quiet", { role: "status" }, t("match.thinking"));
  match.debrief().then(
    (found) =>
      waiting.replaceWith(
        ...(found.round ? [costliest(match.view, found.round)] : []),
        h(
          "section.card.stack.champion",
          h("h2", t("match.champion")),
          sheetWithSum(match.view.layout, found),
        ),
      ),
    (error) => waiting.replaceChildren(errorText(error)),
  );
  return waiting;
}

/** The position comes first and the answer on request, so that a class can think. @param {MatchView} view @param {CostliestRound} found */
function costliest({ layout, colour }, found) {
  const { round, players, move, moves, sheet: rows, score } = found;
  const [dice, sheet] = [createDice(), createSheet()];
  dice.update({ dice: found.dice, own: colour, ownLabel: t("match.all") });
  sheet.update({ layout, sheet: rows, score });
  const played = moves.find((other) => sameMove(other, move)) ?? moves[0];
  const answer = h("div.stack", { "aria-live": "polite" });

  function reveal() {
    const { reason } = played;
    const noted = reason ? reasonCells(reason) : [];
    sheet.update({ layout, sheet: rows, score, played, best: moves[0], noted });
    const [was, better] = [played, moves[0]].map(moveText);
    answer.replaceChildren(
      h("p", `${t("match.was_played", { move: was })} ${verdictText(played)}`),
      h("p", h("b", t("review.better", { move: better }))),
      h("p", reason && reasonText(reason)),
    );
  }

  answer.append(
    h("p", t("match.where")),
    h("button.button.primary", { onclick: reveal }, t("match.answer")),
  );
  return h(
    "section.card.costliest",
    h(
      "div.stack",
      h("h2", t("match.costliest", { round })),
      h(
        "p",
        t("match.cost", { points: decimal(found.lost / players), count: found.mistakes, players }),
      ),
      dice.element,
    ),
    withCoordinates(sheet.element),
    answer,
  );
}
