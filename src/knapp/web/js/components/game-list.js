// One's games under way, on the front page.

import { request } from "../core/api.js";
import { nameSeats } from "../core/bots.js";
import { h, render } from "../core/dom.js";
import { ROUNDS } from "../core/game.js";
import { list, t } from "../core/i18n.js";
import { attempt } from "../core/notices.js";
import { confirmation } from "../dialogs/dialog.js";
import { iconButton, symbol } from "./art.js";

/** What keeps a game from setting a personal best. @param {Summary | View} game */
export function gameMarks(game) {
  const marks = [
    game.seats.some((seat) => seat.mine && seat.helped) && t("mark.helped"),
    game.real_dice && t("mark.real_dice"),
  ];
  return marks.flatMap((mark) => (mark ? [h("span.tag", mark)] : []));
}

/** @param {Summary} game */
export function gameTitle({ seats, day, challenge }) {
  nameSeats(seats);
  if (day) return t("home.daily");
  if (challenge) return t("games.challenge");
  if (seats.length === 1 && seats[0].mine) return t("games.solo");
  return list(seats.map((seat) => seat.name));
}

/** @type {(onLeft: () => void) => Component<Summary[]>} */
export function createGameList(onLeft) {
  const items = h("ul.games");
  const element = h("section.stack", { hidden: true }, h("h2", t("games.title")), items);

  /** @param {Summary} game */
  function item(game) {
    const leave = attempt(async () => {
      const alone = game.seats.every((seat) => seat.mine);
      const text = t(alone ? "games.leave_alone" : "games.leave_shared");
      if (game.round && !(await confirmation(t("games.leave"), text, t("games.leave")))) return;
      await request("DELETE", `me/tables/${game.code}`);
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
