// A table's address: shows the lobby, the game or its results, as the view says.

import { backend } from "../../backend/index.js";
import { nameSeats } from "../../pieces/labels.js";
import { keepAwake } from "../../ui/browser.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { replaceScreen } from "../../ui/navigation.js";
import { errorText, Refusal, toast } from "../../ui/notices.js";
import { notice } from "../../ui/page.js";
import { withStyles } from "../../ui/styles.js";

/** `mode` ends a lobby's address: "bots", "dice", "here", or "" to invite others. @typedef {(table: LiveTable, signal: AbortSignal, mode: string, justEnded: boolean) => Stage} Phase */
/** @typedef {Component<View> & { settled?: () => Promise<unknown> | undefined }} Stage which may have a last moment to show */

const RELOAD_AFTER = 5000;

const PHASES = {
  lobby: () =>
    withStyles(
      import("./lobby/lobby.js"),
      "js/features/table/lobby/lobby.css",
      "js/features/table/evening.css",
    ),
  play: () => withStyles(import("./play/play.js"), "js/features/table/play/play.css"),
  spectator: () =>
    withStyles(import("./spectator/spectator.js"), "js/features/table/spectator/spectator.css"),
  finished: () =>
    withStyles(
      import("./results/results.js"),
      "js/pieces/standings.css",
      "js/pieces/inking.css",
      "js/features/table/results/results.css",
      "js/features/table/results/ending.css",
      "js/features/table/evening.css",
      "js/features/challenge/challenge.css",
      "js/features/daily/daily.css",
    ),
};

/** @param {View} view @returns {keyof typeof PHASES} */
function phaseOf(view) {
  if (view.phase !== "playing") return view.phase;
  return view.seats.some((seat) => seat.mine) ? "play" : "spectator";
}

/** A browser never fetches a failed module again, so only a reload helps. */
async function reloadLater() {
  toast(t("error.offline"));
  if (backend.server) await backend.server.info();
  else {
    do await new Promise((resolve) => setTimeout(resolve, RELOAD_AFTER));
    while (!navigator.onLine);
  }
  location.reload();
}

/** @type {ScreenMaker} */
export default function tableScreen(signal, code = "", mode = "") {
  const page = h("div");
  backend.openTable(code || "-", signal).then(
    (table) => page.append(...follow(table, signal, mode)),
    (error) => page.append(notice(errorText(error))),
  );
  return page;
}

/** @type {(table: LiveTable, signal: AbortSignal, mode: string) => HTMLElement[]} */
function follow(table, signal, mode) {
  const [banner, note] = [1, 2].map(() => h("div.banner", { "aria-live": "polite" }));
  let [claimed, outside] = [false, false];
  const stage = h("div");
  const offline = h("p.offline", { role: "status" });
  /** @type {{ name: keyof typeof PHASES, component: Stage, over: AbortController } | undefined} */
  let showing;

  /** @param {keyof typeof PHASES} name @param {boolean} justEnded */
  async function enter(name, justEnded) {
    const lastMoment = justEnded ? showing?.component.settled?.() : null;
    const [phase] = await Promise.all([PHASES[name]().catch(reloadLater), lastMoment]);
    if (!phase || signal.aborted || table.lost) return;
    if (name !== phaseOf(table.view) || name === showing?.name) return;
    showing?.over.abort();
    const over = new AbortController();
    if (name !== "finished") keepAwake(over.signal);
    showing = { name, over, component: phase.default(table, over.signal, mode, justEnded) };
    document.title = "knapp";
    stage.replaceChildren(showing.component.element);
    showing.component.update(table.view);
    scrollTo(0, 0);
    stage.querySelector("h1")?.focus();
  }

  /** @type {View | undefined} */
  let before;
  // The first listener, so all others find the seats named.
  const onChange = () => {
    const { seats, correction, match, stopped } = table.view;
    if (stopped) return replaceScreen(`#/match/${match}`);
    nameSeats(seats);
    if (before && correction && correction.id !== before.correction?.id)
      toast(t("roll.corrected", { round: correction.round }));
    before = table.view;
    const name = phaseOf(table.view);
    const lastRound =
      name === "finished" && (showing?.name === "play" || showing?.name === "spectator");
    // Few tables ever see a claim, so the first visit does without that module.
    if (!claimed && seats.some((seat) => seat.claim || seat.may_retake)) {
      claimed = true;
      import("./claims.js").then((it) => it.watchClaims(table, banner, signal), reloadLater);
    }
    if (!outside && !table.view.member) {
      outside = true;
      import("./outsider.js").then((it) => it.watchOutsider(table, note, signal), reloadLater);
    }
    if (lastRound || name === showing?.name) showing?.component.update(table.view);
    if (name !== showing?.name) setTimeout(enter, 0, name, lastRound);
  };
  const onStatus = () => {
    setText(offline, table.status === "down" ? t("play.reconnecting") : "");
    if (!table.lost) return;
    showing?.over.abort();
    showing = undefined;
    note.replaceChildren();
    stage.replaceChildren(notice(errorText(new Refusal(table.status))));
  };

  table.addEventListener("change", onChange, { signal });
  table.addEventListener("status", onStatus, { signal });
  signal.addEventListener("abort", () => showing?.over.abort());
  if (table.view) onChange();
  onStatus();
  return [banner, note, stage, offline];
}
