// One's games under way. The front page has room for the most pressing, and a dialog for all.

import { token } from "../../pieces/art.js";
import { replayMark } from "../../pieces/labels.js";
import { ROUNDS } from "../../rules/game.js";
import { openDialog } from "../../ui/dialog.js";
import { h, render, set } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon, iconButton } from "../../ui/icons.js";
import { attempt } from "../../ui/notices.js";
import { titleWithDay } from "../daily/entry.js";

/** On a low screen, the style sheet hides the second. */
const SHOWN = 2;

/** @param {Summary} game */
const othersWait = (game) => game.my_move && game.seats.some((seat) => !seat.mine && !seat.bot);
/** @param {Summary} game */
const urgency = (game) => (othersWait(game) ? 3 : game.my_move ? 2 : Math.sign(game.round));

/** @type {(element: HTMLElement, onLeft: () => void) => Component<Summary[]>} */
export function createGameList(element, onLeft) {
  const [first, all, count] = [h("ul.games"), h("ul.games.under-way"), h("b")];
  const showAll = h(
    "button.all-games",
    { onclick: () => openDialog(t("games.title"), all) },
    icon("menu"),
    count,
  );
  element.append(first, showAll);

  /** @param {Summary} game */
  function item(game) {
    const leave = attempt(async () => {
      if (await (await import("../table/leave.js")).leaveGame(game.code)) onLeft();
    });
    const { colour } = game.seats.find((seat) => seat.mine) ?? game.seats[0];
    const stage = game.round
      ? t("play.round", { round: game.round, rounds: ROUNDS })
      : t("games.not_started");
    const tag = othersWait(game) ? h("span.tag", t("play.your_move")) : replayMark(game);
    return h(
      "li",
      h(
        "a",
        { href: `#/t/${game.code}` },
        h("span.progress", { "--done": game.round / ROUNDS }, token(colour)),
        h("b.name", titleWithDay(game)),
        h("span.quiet", tag, h("span.name", tag ? `${game.round}/${ROUNDS}` : stage)),
      ),
      iconButton("close", t("games.leave"), leave),
    );
  }

  /** @param {Summary[]} games latest first */
  function update(games) {
    const sorted = [...games].sort((a, b) => urgency(b) - urgency(a));
    const pressing = sorted.slice(0, SHOWN);
    set(element, { hidden: !games.length, "data-count": games.length });
    set(showAll, { "aria-label": `${t("games.title")}: ${games.length}` });
    count.textContent = String(games.length);
    render(first, pressing, () => pressing.map(item));
    render(all, sorted, () => sorted.map(item));
    if (!games.length) all.closest("dialog")?.close();
  }

  return { element, update };
}
