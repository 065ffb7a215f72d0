// The table, for a device with one or more seats.

import { logo } from "../components/art.js";
import { describeDice } from "../components/dice.js";
import { rulesButton } from "../components/page.js";
import { createPlayerCard } from "../components/player-card.js";
import { createTrack } from "../components/track.js";
import { every, h, replay, set, whenVisible } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce, attempt } from "../core/notices.js";
import { onPreference, preference } from "../core/preferences.js";
import { showSeat } from "../dialogs/seat.js";
import { menuButton } from "../dialogs/table-menu.js";
import { createMovePicker } from "./move-picker.js";
import { createPrompt } from "./prompt.js";
import { rollerText, watchRounds } from "./round-ending.js";
import { createScoreLine } from "./score-line.js";
import { calledSeat } from "./waiting.js";

/** @type {import("../screens/table.js").Phase} */
export function createPlay(table, signal) {
  /** The seat whose sheet shows. @type {Colour | undefined} */
  let active;
  /** On a shared device, a seat that was asked for out of turn. @type {{ colour: Colour, round: number } | null} */
  let asked = null;
  let { dice } = table.view;
  const refresh = () =>
    signal.aborted || !table.view.seats.some((seat) => seat.mine) || update(table.view);

  /** @type {{ turn: string, moves: GradedMove[] } | null} */
  let hint = null;
  /** A move that the tutor is looking at. @type {Move | null} */
  let checking = null;
  const turn = () => JSON.stringify([table.view.round, table.view.dice, active]);
  const coach = () => import("./coach.js");

  const picker = createMovePicker(async (move) => {
    const [colour, before] = [active, turn()];
    if (!colour || checking) return refresh();
    if (table.view.help && preference("tutored").includes(`${table.view.code}/${colour}`)) {
      checking = move;
      refresh();
      const passed = await coach().then(
        (it) => it.passesTutor(table, colour, move),
        () => true,
      );
      checking = null;
      if (!passed || turn() !== before) return refresh();
    }
    asked = null;
    table.move(colour, move);
  }, refresh);
  const onHint = attempt(async () => {
    const { agreesToHelp, gradedMoves } = await coach();
    if (hint?.turn === turn()) hint = null;
    else if (active && (await agreesToHelp(table))) {
      hint = { turn: turn(), moves: await gradedMoves(table, active) };
      announce(
        t("review.better", {
          move: t("review.move", { sum: hint.moves[0].sum, cell: hint.moves[0].cell }),
        }),
      );
    }
    refresh();
  });
  const cards = table.view.seats.map(({ colour }) =>
    createPlayerCard(colour, () => {
      const seat = table.view.seats.find((seat) => seat.colour === colour);
      if (!seat?.mine) return showSeat(table, colour);
      asked = { colour, round: table.view.round };
      refresh();
    }),
  );
  const [prompt, scoreLine, track] = [
    createPrompt(table, onHint),
    createScoreLine(),
    createTrack(),
  ];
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
    h("div.menu-slot", menuButton(table)),
    h("div.help-slot", rulesButton()),
    picker.dice,
    h("div.fit.own-sheet", paper),
    h("div.actions", picker.buttons, prompt.element),
    track.element,
    scoreLine.element,
  );

  function sayPresent() {
    // If this fails, the prompt stays, and the next tap tries again.
    if (calledSeat(table.view)) table.act("POST", "presence").catch(() => {});
  }

  /** @param {View} view */
  function update(view) {
    const own = view.seats.filter((seat) => seat.mine);
    const shared = own.length > 1;
    const toMove = own.filter(
      (seat) => view.dice && !seat.moved && !table.sending.has(seat.colour),
    );
    const wanted = asked?.round === view.round ? asked.colour : (toMove[0]?.colour ?? active);
    const seat = own.find((seat) => seat.colour === wanted) ?? own[0];
    if (view.phase !== "finished") dice = view.dice;
    if (active && active !== seat.colour) {
      replay(paper, "passed");
      announce(
        `${t("play.choose_named", { name: seat.name })}. ${dice ? describeDice(dice, seat.colour) : ""}`,
      );
    }
    active = seat.colour;
    const recap = recapping(view, active);

    const preview = picker.update({
      ...view,
      dice,
      seat,
      // On a shared device the next player is looking at this screen.
      written: checking ?? (shared ? null : (table.sending.get(active) ?? seat).move),

      hint: hint?.turn === turn() && !seat.moved ? hint.moves : undefined,
      caption: rollerText(view),
    });
    prompt.update({ view, seat, shared, sending: Boolean(checking) || table.sending.has(active) });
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
      "data-colour": active,
      "data-round": view.round,
      "data-shared": shared,
    });
    document.title = toMove.length ? `● ${t("play.your_move")} · knapp` : "knapp";
  }

  every(signal, 500, () => table.view.seats.some((seat) => seat.may_ask_at) && refresh());
  onPreference("showSums", refresh, signal);
  onPreference("taught", refresh, signal);
  whenVisible(signal, () => table.addEventListener("change", sayPresent, { once: true, signal }));
  sayPresent();
  return { element, update };
}
