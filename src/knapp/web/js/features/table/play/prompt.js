// What the button's row says while no cell is chosen.

import { h, render } from "../../../ui/dom.js";
import { t } from "../../../ui/i18n.js";
import { iconButton } from "../../../ui/icons.js";
import { announce, report } from "../../../ui/notices.js";
import { prefs } from "../../settings/preferences.js";
import { calledSeat, countdown, waitingLine, waitingState } from "../waiting.js";

const LESSONS = ["sums", "links", "own", "extremes", "lines"];

/** @typedef {{ view: View, seat: Seat, shared: boolean, sending: boolean }} PromptData */

/** @type {(table: LiveTable, onHint: (event: Event) => void) => Component<PromptData>} */
export function createPrompt(table, onHint) {
  const line = h("div.line");
  let colour = table.view.seats[0].colour;
  const undo = iconButton("undo", t("play.take_back"), () =>
    table.move(colour, null).catch(report),
  );
  const hint = iconButton("bulb", t("coach.hint"), onHint);
  const element = h("div.prompt-row", line, undo, hint);
  let spoken = "";

  /** @param {PromptData} data */
  function update({ view, seat, shared, sending }) {
    colour = seat.colour;
    const called = calledSeat(view);
    const count = called?.stand_in_at ? countdown(table, called.stand_in_at) : 0;
    undo.hidden = !seat.moved || sending || Boolean(called);
    if (view.round > LESSONS.length && !prefs.taught.get()) prefs.taught.set(true);
    hint.hidden =
      !view.help || !view.dice || seat.moved || sending || Boolean(called) || !prefs.taught.get();

    if (called) {
      // Any tap on the table answers, so the button needs no listener of its own.
      const text = t(called.away ? "wait.back" : "wait.still_there");
      render(line, text, () => h("button.button.primary.called", h("span", text), h("small")));
      render(/** @type {Element} */ (line.querySelector("small")), count, () => count || null);
      if (spoken !== text) announce(text);
      spoken = text;
      return;
    }
    spoken = "";
    if (sending) show(t("play.sending"), "sending");
    else if (seat.moved || !view.dice) {
      const state = waitingState(table);
      if (view.seats.some((seat) => seat.mine && !seat.moved)) state.mayAsk = false;
      render(line, state, () => waitingLine(table, state));
    } else if (!prefs.taught.get()) {
      const lesson = t(`lesson.${LESSONS[view.round - 1]}`);
      show(shared ? `${seat.name}: ${lesson}` : lesson, "lesson");
    } else show(shared ? t("play.choose_named", { name: seat.name }) : t("play.choose"), "choose");
  }

  /** @param {string} text @param {string} kind */
  function show(text, kind) {
    render(line, text, () => h("p.prompt", { "data-kind": kind }, h("span", text)));
  }

  return { element, update };
}
