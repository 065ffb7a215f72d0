// After a game: passing its dice on, and seeing what others made of them.

import { backend } from "../../backend/index.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { attempt } from "../../ui/notices.js";
import { nameForOthers } from "../settings/seat-name.js";
import { linkPanel } from "../share/links.js";

/** @type {(view: View, seat: Seat) => HTMLElement} */
export function challengeButton(view, seat) {
  const onclick = attempt(async () => {
    const name = await nameForOthers(view, seat);
    if (name === null) return;
    const token = await backend.offerChallenge(view.code, { ...seat, name });
    const text = t("challenge.explain", { total: seat.score.total });
    openDialog(t("challenge.offer"), h("p", text), await linkPanel(`challenge/${token}`));
  });
  const several = view.seats.filter((other) => other.mine).length > 1;
  return h(
    "button.button",
    { onclick },
    icon("flag"),
    several ? `${seat.name}: ${t("challenge.offer")}` : t("challenge.offer"),
  );
}

/** @param {View} view */
export function replyButton(view) {
  const [seat] = view.seats;
  const onclick = attempt(async () => {
    const name = await nameForOthers(view, seat);
    if (name === null) return;
    const token = await backend.offerResult(view.code, name);
    const text = t("challenge.reply_explain", { total: seat.score.total });
    openDialog(t("challenge.reply"), h("p", text), await linkPanel(`result/${token}`));
  });
  return h("button.button.primary", { onclick }, icon("share"), t("challenge.reply"));
}

/** @param {View} view @returns {Promise<Seat[]>} the sender and the champion, as seats */
export async function contenders(view) {
  const found = await backend.contenders(view.code);
  return found.map(({ who, name, sheet, score, helped }) => ({
    ...view.seats[0],
    name: who === "champion" ? t("bot.champion") : name || t("challenge.sender"),
    sheet,
    score,
    mine: false,
    helped,
    last: null,
  }));
}

/** @param {Pick<Seat, "name" | "score" | "mine">[]} seats */
export function sideBySide(seats) {
  const most = Math.max(...seats.map((seat) => seat.score.total), 1);
  const rows = seats.map(({ name, score, mine }) =>
    h(
      "li",
      { "--share": score.total / most, "data-mine": mine },
      h("bdi.name", mine ? t("challenge.you") : name),
      h("i"),
      h("b", score.total),
    ),
  );
  return h("section.card.stack", h("h3", t("challenge.same_dice")), h("ul.race", rows));
}
