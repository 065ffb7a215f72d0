// When a round closes, everyone's number and gain show for a moment, and are read out.

import { describeDice } from "../../pieces/dice.js";
import { ROUNDS } from "../../rules/game.js";
import { t } from "../../ui/i18n.js";
import { headStart, later } from "../../ui/later.js";
import { announce } from "../../ui/notices.js";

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
  let spoken = "";
  let timer = 0;
  return (view, own) => {
    if (view.phase === "finished") return true;
    const closed = view.round > round && round > 0;
    const moves = view.seats.map(
      ({ name, last }) =>
        closed && last && t("play.wrote", { name, sum: last.sum, count: last.points }),
    );
    const opening =
      view.dice &&
      `${t("play.round", { round: view.round, rounds: ROUNDS })}. ${describeDice(view.dice, own)}`;
    const roll = JSON.stringify([view.round, view.dice]);
    if (roll !== spoken) announce([...moves, opening].filter(Boolean).join(" "));
    [round, spoken] = [view.round, roll];
    if (!closed) return recap;
    recap = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      recap = false;
      onOver();
    }, RECAP);
    return recap;
  };
}

/**
 * The first roll does not wait for motion and sound, and a game goes on without them.
 * @param {AbortSignal} signal @param {() => void} refresh
 */
export function loadMoments(signal, refresh) {
  /** @type {{ ready?: ReturnType<Later["watchMoments"]> }} */
  const moments = {};
  const load = async () => {
    const module = await later();
    if (signal.aborted) return;
    moments.ready = module.watchMoments(signal, refresh);
    refresh();
  };
  const touched = new Promise((go) => {
    for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, go, { signal });
  });
  Promise.race([headStart, touched])
    .then(load)
    .catch(() => {});
  return moments;
}
