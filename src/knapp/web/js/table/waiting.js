// Whom the table waits for, and the offer to go on without them.

import { secondsUntil } from "../core/api.js";
import { h } from "../core/dom.js";
import { isMember } from "../core/game.js";
import { list, t } from "../core/i18n.js";
import { attempt } from "../core/notices.js";
import { rollerText } from "./round-ending.js";

/** @type {(time: number) => number} */
export const countdown = (time) => Math.max(1, Math.ceil(secondsUntil(time)));

/** @type {(view: View, warming: boolean) => { text: string, mayAsk?: boolean, mayRoll?: boolean }} */
export function waitingState(view, warming) {
  if (view.phase === "finished") return { text: t("error.game_over") };
  if (!view.dice) {
    const mayRoll = isMember(view);
    return {
      text: [rollerText(view), t(mayRoll ? "roll.enter" : "roll.awaited")]
        .filter(Boolean)
        .join(" · "),
      mayRoll,
    };
  }
  const awaited = view.seats.filter((seat) => !seat.moved);
  if (warming && awaited.every((seat) => seat.bot || seat.away)) return { text: t("wait.warming") };
  const names = (/** @type {Seat[]} */ seats) =>
    seats.length > 2
      ? t("wait.players", { count: seats.length })
      : list(seats.map((seat) => seat.name));
  const asked = awaited.filter((seat) => seat.stand_in_at);
  if (asked.length) {
    const seconds = countdown(Math.max(...asked.map((seat) => seat.stand_in_at ?? 0)));
    return { text: t("wait.asked", { names: names(asked), seconds }) };
  }
  const overdue = awaited.filter((seat) => seat.may_ask_at && secondsUntil(seat.may_ask_at) <= 0);
  if (overdue.length && isMember(view)) {
    return { text: t("wait.go_on", { names: names(overdue) }), mayAsk: true };
  }
  return { text: t("wait.for", { names: names(awaited) }) };
}

/** @type {(table: import("./connection.js").Connection, state: ReturnType<typeof waitingState>) => HTMLElement} */
export function waitingLine(table, { text, mayAsk, mayRoll }) {
  const enter = attempt(async () =>
    (await import("../dialogs/roll-entry.js")).enterRoll(table, table.view.round),
  );
  if (mayRoll) return h("button.button.primary", { onclick: enter }, h("span", text));
  const onclick = attempt(() => table.act("POST", `rounds/${table.view.round}/go-on`));
  return mayAsk
    ? h("button.button.go-on", { onclick }, h("span", text))
    : h("p.prompt", h("span", text));
}

/** An own seat that the others want to go on without, or already have. @param {View} view */
export const calledSeat = (view) =>
  view.seats.find(
    (seat) => view.phase === "playing" && seat.mine && (seat.away || seat.stand_in_at),
  );
