// A table's address: shows the lobby, the game or its results, as the view says.

import { notice } from "../components/page.js";
import { insist } from "../core/api.js";
import { keepAwake } from "../core/browser.js";
import { h, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { createClaimBanner } from "../table/claims.js";
import { Connection } from "../table/connection.js";

/** @typedef {(table: Connection, signal: AbortSignal, mode: string) => Component<View>} Phase */

const LAST_ROUND_ENDING = 1300;

const PHASES = {
  lobby: async () => (await import("../table/lobby.js")).createLobby,
  play: async () => (await import("../table/play.js")).createPlay,
  board: async () => (await import("../table/board.js")).createBoard,
  finished: async () => (await import("../table/results.js")).createResults,
};

/** @param {View} view @returns {keyof typeof PHASES} */
function phaseOf(view) {
  if (view.phase !== "playing") return view.phase;
  return view.seats.some((seat) => seat.mine) ? "play" : "board";
}

/** @type {import("../main.js").Screen} */
export default function tableScreen(signal, code = "", mode = "") {
  const table = new Connection(code || "-", signal);
  const banner = createClaimBanner(table);
  const stage = h("div");
  const offline = h("p.offline", { role: "status" });
  /** @type {{ name: keyof typeof PHASES, component: Component<View>, over: AbortController } | undefined} */
  let showing;

  /** @param {keyof typeof PHASES} name */
  async function enter(name) {
    // A browser never fetches a failed module again, so only a reload helps.
    const create = await PHASES[name]().catch(() =>
      insist("GET", "server").then(() => location.reload()),
    );
    if (!create || signal.aborted || table.lost) return;
    if (name !== phaseOf(table.view) || name === showing?.name) return;
    showing?.over.abort();
    const over = new AbortController();
    if (name !== "finished") keepAwake(over.signal);
    showing = { name, over, component: create(table, over.signal, mode) };
    document.title = "knapp";
    stage.replaceChildren(showing.component.element);
    showing.component.update(table.view);
    scrollTo(0, 0);
    stage.querySelector("h1")?.focus();
  }

  const onChange = () => {
    const name = phaseOf(table.view);
    const lastRound =
      name === "finished" && (showing?.name === "play" || showing?.name === "board");
    banner.update(table.view);
    if (lastRound || name === showing?.name) showing?.component.update(table.view);
    if (name !== showing?.name) setTimeout(enter, lastRound ? LAST_ROUND_ENDING : 0, name);
  };
  const onStatus = () => {
    setText(offline, table.status === "down" ? t("play.reconnecting") : "");
    if (!table.lost) return;
    showing?.over.abort();
    showing = undefined;
    stage.replaceChildren(
      notice(t(table.status === "damaged" ? "error.damaged" : "error.no_such_table")),
    );
  };

  table.addEventListener("change", onChange, { signal });
  table.addEventListener("status", onStatus, { signal });
  signal.addEventListener("abort", () => showing?.over.abort());
  return h("div", banner.element, stage, offline);
}
