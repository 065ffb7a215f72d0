// The round and the live score. A tap opens the track of extremes.

import { createTrack } from "../../../pieces/track.js";
import { ROUNDS } from "../../../rules/game.js";
import { openDialog } from "../../../ui/dialog.js";
import { h, render, set, setText } from "../../../ui/dom.js";
import { t } from "../../../ui/i18n.js";

/** @typedef {{ round: number, score: Score, preview?: LegalMove | null, gained?: number }} LineData */

/** @returns {Component<LineData>} */
export function createScoreLine() {
  const [progress, parts, total, gain] = [
    h("span.round"),
    h("span.parts"),
    h("b.total"),
    h("span.gain"),
  ];
  let marks = 0;
  const onclick = () => {
    const track = createTrack();
    track.update({ marks });
    openDialog(t("rules.extremes_title"), track.element, h("p", t("rules.extremes")));
  };
  const element = h("div.score-line", progress, h("button", { onclick }, parts, total, gain));

  /** @param {LineData} data */
  function update({ round, score, preview, gained }) {
    marks = score.marks;
    set(progress, { "--done": round / ROUNDS });
    render(progress, round, () => [
      h("span.visually-hidden", t("play.round", { round, rounds: ROUNDS })),
      h("span", { "aria-hidden": "true" }, h("b", round), `/${ROUNDS}`),
    ]);
    const extremes = score.extreme_points + 2 * (preview?.marks ?? 0);
    const sum = score.total + (preview?.points ?? 0);
    setText(parts, t("score.parts", { links: sum - extremes, extremes }));
    setText(total, sum);
    set(total, { "data-preview": Boolean(preview?.points) });
    render(
      gain,
      [round, gained],
      () => Boolean(gained) && h("b", { "aria-hidden": "true" }, `+${gained}`),
    );
  }

  return { element, update };
}
