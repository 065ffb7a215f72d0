// One's games under way, on the front page.

import { backend } from "../../backend/index.js";
import { symbol } from "../../pieces/art.js";
import { gameTitle, replayMark } from "../../pieces/labels.js";
import { ROUNDS } from "../../rules/game.js";
import { confirmation } from "../../ui/dialog.js";
import { h, render } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { iconButton } from "../../ui/icons.js";
import { attempt } from "../../ui/notices.js";

/** @type {(onLeft: () => void) => Component<Summary[]>} */
export function createGameList(onLeft) {
  const items = h("ul.games");
  const element = h("section.stack", { hidden: true }, h("h2", t("games.title")), items);

  /** @param {Summary} game */
  function item(game) {
    const leave = attempt(async () => {
      const text = leavingText(game);
      if (game.round && !(await confirmation(t("games.leave"), text, t("games.leave")))) return;
      await backend.leaveTable(game.code);
      onLeft();
    });
    const stage = game.round
      ? t("play.round", { round: game.round, rounds: ROUNDS })
      : t("games.not_started");
    return h(
      "li",
      h(
        "a",
        { href: `#/t/${game.code}` },
        h("b.name", gameTitle(game)),
        h(
          "span.quiet",
          game.seats.map((seat) => symbol(seat.colour)),
          h("span", stage),
          replayMark(game),
          game.my_move && h("span.tag", t("play.your_move")),
        ),
      ),
      iconButton("close", t("games.leave"), leave),
    );
  }

  /** @param {Summary[]} games */
  function update(games) {
    element.hidden = games.length === 0;
    render(items, games, () => games.map(item));
  }

  return { element, update };
}

/** @param {Summary} game */
function leavingText({ day, replay, seats }) {
  if (day && !replay) return t("games.leave_daily");
  return t(seats.every((seat) => seat.mine) ? "games.leave_alone" : "games.leave_shared");
}
