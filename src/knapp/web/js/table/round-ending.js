// When a round closes, everyone's number and gain show for a moment, and are read out.

import { describeDice } from "../components/dice.js";
import { ROUNDS } from "../core/game.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notices.js";

const RECAP = 2600;

/** @param {View} view */
export function rollerText(view) {
  const roller = view.seats.find((seat) => seat.colour === view.roller);
  return roller && view.seats.length > 1 ? t("play.rolls", { name: roller.name }) : "";
}

/**
 * @param {() => void} onOver called when the moment has passed
 * @returns {(view: View, own?: Colour) => boolean} takes each view, and says whether to recap
 */
export function watchRounds(onOver) {
  let round = 0;
  let recap = false;
  let timer = 0;
  return (view, own) => {
    if (view.phase === "finished") return true;
    if (view.round === round || !view.dice) return recap;
    recap = round > 0;
    round = view.round;
    const moves = view.seats.map(
      ({ name, last }) =>
        recap && last && t("play.wrote", { name, sum: last.sum, count: last.points }),
    );
    const opening = `${t("play.round", { round, rounds: ROUNDS })}.`;
    announce([...moves, opening, describeDice(view.dice, own)].filter(Boolean).join(" "));
    clearTimeout(timer);
    timer = setTimeout(() => {
      recap = false;
      onOver();
    }, RECAP);
    return recap;
  };
}
