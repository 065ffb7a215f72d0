// The coach's findings in words. `terminal/review_text.py` does the same for the terminal.

import { decimal, t } from "../../ui/i18n.js";

/** @type {(move: Move) => string} */
export const moveText = ({ cell, sum }) => t("review.move", { cell, sum });

/** @param {Reason} reason */
export function reasonText({ code, cells, played = 0, best = 0, sum = 0 }) {
  const [near, gap, far] = cells;
  const inRow = near?.[1] === gap?.[1];
  const line =
    near && (inRow ? t("review.row", { name: near[1] }) : t("review.column", { name: near[0] }));
  const count = code === "links_blocked" ? played : best;
  return t(`reason.${code}`, { played, best, sum, count, near, gap, far, line });
}

/** @param {Pick<GradedMove, "verdict" | "lost">} grade */
export const verdictText = ({ verdict, lost }) =>
  t(`verdict.${verdict}`, { points: decimal(lost) });

/** Luck takes the rounding, so that the sum holds as shown. @param {PlayerReview} player */
export function splitOf(player) {
  const [par, lost, total] = [player.par, player.lost, player.expected].map(
    (n) => Math.round(10 * n) / 10,
  );
  return { par, luck: total - par + lost, lost, total };
}

/** @type {(points: number) => string} */
export const signed = (points) => `${points < -0.05 ? "−" : "+"}${decimal(Math.abs(points))}`;
