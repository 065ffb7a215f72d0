// The table without a seat: the dice and every sheet, for a laptop in the middle or a late arrival.

import { createDice } from "../components/dice.js";
import { rulesButton, topBar } from "../components/page.js";
import { createPlayerCard } from "../components/player-card.js";
import { every, h, render, set, setText } from "../core/dom.js";
import { ROUNDS } from "../core/game.js";
import { t } from "../core/i18n.js";
import { showSeat } from "../dialogs/seat.js";
import { menuButton } from "../dialogs/table-menu.js";
import { createClaimButton } from "./claims.js";
import { rollerText, watchRounds } from "./round-ending.js";
import { waitingLine, waitingState } from "./waiting.js";

/** @type {import("../screens/table.js").Phase} */
export function createBoard(table, signal) {
  const refresh = () => signal.aborted || update(table.view);
  const cards = table.view.seats.map(({ colour }) =>
    createPlayerCard(colour, () => showSeat(table, colour)),
  );
  const [dice, claim, waiting] = [createDice(), createClaimButton(table), h("div.line")];
  const bar = topBar("", rulesButton(), menuButton(table));
  const recapping = watchRounds(refresh);
  const element = h(
    "div.board",
    bar,
    dice.element,
    h(
      "div.players",
      { "data-count": cards.length },
      cards.map((card) => card.element),
    ),
    h("footer", waiting, claim.element),
  );

  /** @param {View} view */
  function update(view) {
    const { round, layout } = view;
    const recap = recapping(view);
    set(element, { "data-round": round });
    setText(bar.children[1], t("play.round", { round, rounds: ROUNDS }));
    if (view.phase !== "finished")
      dice.update({ dice: view.dice, round, caption: rollerText(view) });
    view.seats.forEach((seat, at) => {
      cards[at].update({ seat, layout, recap, warming: table.warming });
    });
    const state = waitingState(view, table.warming);
    render(waiting, state, () => waitingLine(table, state));
    claim.update(view);
  }

  every(signal, 500, () => table.view.seats.some((seat) => seat.may_ask_at) && refresh());
  return { element, update };
}
