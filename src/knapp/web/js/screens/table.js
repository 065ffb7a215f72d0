// A table's address: shows the lobby, the game or its results, as the view says.

import { notice } from "../components/page.js";
import { keepAwake } from "../core/browser.js";
import { h, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { createBoard } from "../table/board.js";
import { createClaimBanner } from "../table/claims.js";
import { Connection } from "../table/connection.js";
import { createLobby } from "../table/lobby.js";
import { createPlay } from "../table/play.js";
import { createResults } from "../table/results.js";

/** @typedef {(table: Connection, signal: AbortSignal, mode: string) => Component<View>} Phase */

const LAST_ROUND_ENDING = 1300;

/** @param {View} view @returns {Phase} */
function phaseOf(view) {
  if (view.phase === "lobby") return createLobby;
  if (view.phase === "finished") return createResults;
  return view.seats.some((seat) => seat.mine) ? createPlay : createBoard;
}

/** @type {import("../main.js").Screen} */
export default function tableScreen(signal, code = "", mode = "") {
  const table = new Connection(code || "-", signal);
  const banner = createClaimBanner(table);
  const stage = h("div");
  const offline = h("p.offline", { role: "status" });
  /** @type {{ phase: Phase, component: Component<View>, over: AbortController } | undefined} */
  let showing;
  let ending = 0;

  /** @param {Phase} phase */
  function enter(phase) {
    showing?.over.abort();
    if (signal.aborted) return;
    const over = new AbortController();
    if (table.view.phase !== "finished") keepAwake(over.signal);
    showing = { phase, over, component: phase(table, over.signal, mode) };
    document.title = "knapp";
    stage.replaceChildren(showing.component.element);
    showing.component.update(table.view);
    scrollTo(0, 0);
    stage.querySelector("h1")?.focus();
  }

  const onChange = () => {
    const phase = phaseOf(table.view);
    banner.update(table.view);
    const lastRound =
      phase === createResults && (showing?.phase === createPlay || showing?.phase === createBoard);
    if (lastRound && !ending) ending = setTimeout(() => enter(createResults), LAST_ROUND_ENDING);
    if (lastRound || phase === showing?.phase) showing?.component.update(table.view);
    else enter(phase);
  };
  const onStatus = () => {
    setText(offline, table.status === "down" ? t("play.reconnecting") : "");
    if (table.status !== "gone") return;
    showing?.over.abort();
    showing = undefined;
    stage.replaceChildren(notice(t("error.no_such_table")));
  };

  table.addEventListener("change", onChange, { signal });
  table.addEventListener("status", onStatus, { signal });
  signal.addEventListener("abort", () => showing?.over.abort());
  return h("div", banner.element, stage, offline);
}
