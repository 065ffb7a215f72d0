import { ROUNDS } from "../../rules/game.js";
import { h } from "../../ui/dom.js";
import { decimal, t } from "../../ui/i18n.js";
import { signed, splitOf } from "./wording.js";

const NOTICEABLE_LUCK = 4;
const FINE_PLAY = 6;

/** par + luck − lost = total, and what that means. @param {PlayerReview} player */
export function headline(player) {
  const { par, luck, lost, total } = splitOf(player);
  const finished = player.rounds.length === ROUNDS;
  /** @type {(name: string, value: string | number) => HTMLElement} */
  const part = (name, value) =>
    h("div", { "data-part": name }, h("dt", t(`review.${name}`)), h("dd", value));
  const dice = luck > NOTICEABLE_LUCK ? "kind" : luck < -NOTICEABLE_LUCK ? "unkind" : "fair";
  return h(
    "section.card.stack",
    h("h2", t("review.question")),
    h(
      "dl.split",
      part("par", decimal(par)),
      part("luck", signed(luck)),
      part("lost", `−${decimal(lost)}`),
      finished ? part("total", `= ${total}`) : part("expected", `= ${decimal(total)}`),
    ),
    h(
      "p",
      `${t(`review.dice_${dice}`)} ${t(lost < FINE_PLAY ? "review.played_well" : "review.could_gain", { points: Math.round(lost) })}`,
    ),
    h("p.quiet", t("review.explained")),
  );
}
