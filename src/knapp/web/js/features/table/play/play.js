// The table, for a device with one or more seats.

import { logo } from "../../../pieces/art.js";
import { describeDice } from "../../../pieces/dice.js";
import { createMovePicker } from "../../../pieces/move-picker.js";
import { createPlayerCard } from "../../../pieces/player-card.js";
import { createTrack } from "../../../pieces/track.js";
import { every, h, replay, set, whenVisible } from "../../../ui/dom.js";
import { t } from "../../../ui/i18n.js";
import { announce, attempt, report } from "../../../ui/notices.js";
import { rulesButton } from "../../learn/rules.js";
import { prefs } from "../../settings/preferences.js";
import { menuButton } from "../menu.js";
import { rollerText, watchRounds } from "../round-ending.js";
import { showSeat } from "../seat-dialog.js";
import { calledSeat } from "../waiting.js";
import { createHelp } from "./help.js";
import { createOwnSeats } from "./own-seats.js";
import { createPrompt } from "./prompt.js";
import { createScoreLine } from "./score-line.js";

/** @type {import("../screen.js").Phase} */
export default function createPlay(table, signal) {
  let { dice } = table.view;
  const refresh = () =>
    signal.aborted || !table.view.seats.some((seat) => seat.mine) || update(table.view);

  const own = createOwnSeats(table);
  const help = createHelp(table, own.showing, refresh);
  const picker = createMovePicker(async (move) => {
    const colour = own.showing();
    if (!(await help.lets(move))) return refresh();
    own.ask(null);
    table.move(colour, move).catch(report);
  }, refresh);
  const cards = table.view.seats.map(({ colour }, at) =>
    createPlayerCard(colour, () => {
      if (!table.view.seats[at].mine) return showSeat(table, colour);
      own.ask(colour);
      refresh();
    }),
  );
  const prompt = createPrompt(table, attempt(help.toggleHint));
  const [scoreLine, track] = [createScoreLine(), createTrack()];
  const recapping = watchRounds(refresh);
  const paper = h("div.paper", picker.sheet);
  const element = h(
    "div.play",
    { onclick: sayPresent },
    h("h1.visually-hidden", { tabindex: -1 }, t("play.title")),
    h("a.brand", { href: "#/", "aria-label": t("nav.home") }, logo()),
    h(
      "div.players",
      cards.map((card) => card.element),
    ),
    h("div.menu-slot", menuButton(table, help.tutorSwitches)),
    h("div.help-slot", rulesButton()),
    picker.dice,
    h("div.fit.own-sheet", paper),
    h("div.actions", picker.buttons, prompt.element),
    track.element,
    scoreLine.element,
  );

  function sayPresent() {
    // If this fails, the prompt stays, and the next tap tries again.
    if (calledSeat(table.view)) table.sayPresent().catch(() => {});
  }

  /** @param {View} view */
  function update(view) {
    const { seat, passed, shared, toMove } = own.update(view);
    const [checking, sending] = [help.checking(), table.sending.get(seat.colour)];
    if (view.phase !== "finished") dice = view.dice;
    if (passed) {
      replay(paper, "passed");
      announce(
        `${t("play.choose_named", { name: seat.name })}. ${dice ? describeDice(dice, seat.colour) : ""}`,
      );
    }

    const recap = recapping(view, seat.colour);

    const preview = picker.update({
      ...view,
      dice,
      seat,
      // On a shared device the next player is looking at this screen.
      written: checking ?? (shared ? null : (sending ?? seat).move),
      hint: seat.moved ? undefined : help.hint(),
      showSums: prefs.showSums.get(),
      caption: rollerText(view),
    });
    prompt.update({ view, seat, shared, sending: Boolean(checking ?? sending) });
    if (calledSeat(view)) picker.buttons.hidden = true;
    prompt.element.hidden = !picker.buttons.hidden;
    const gained = recap ? seat.last?.points : 0;
    scoreLine.update({ round: view.round, score: seat.score, preview, gained });
    track.update({ marks: seat.score.marks, coming: preview?.marks });
    view.seats.forEach((other, at) => {
      set(cards[at].element, {
        hidden: other === seat && !shared,
        "aria-current": other === seat && "true",
      });
      cards[at].update({ seat: other, layout: view.layout, recap, warming: table.warming });
    });
    set(element, {
      "data-others": Math.min(cards.length - (shared ? 0 : 1), 4),
      "data-colour": seat.colour,
      "data-round": view.round,
      "data-shared": shared,
    });
    document.title = toMove ? `● ${t("play.your_move")} · knapp` : "knapp";
  }

  every(signal, 500, () => table.view.seats.some((seat) => seat.may_ask_at) && refresh());
  prefs.showSums.watch(refresh, signal);
  prefs.taught.watch(refresh, signal);
  whenVisible(signal, () => table.addEventListener("change", sayPresent, { once: true, signal }));
  sayPresent();
  return { element, update };
}
