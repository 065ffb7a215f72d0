// The way from a match to its rematch.

import { backend } from "../../backend/index.js";
import { replaceScreen } from "../../ui/navigation.js";
import { report } from "../../ui/notices.js";

/** To the latest game of the run: a pupil to their sheet, and anybody else to the match. @param {string} code @param {AbortSignal} signal */
export async function goToRematch(code, signal) {
  const matches = await backend.server?.matches();
  let view = await matches?.find(code);
  while (view?.rematch) view = await matches?.find(view.rematch);
  if (!view || signal.aborted) return;
  const plays = view.entry && !view.host && view.phase !== "finished";
  replaceScreen(plays ? `#/t/${view.entry}` : `#/match/${view.code}`);
}

/** Follows a rematch that is called while the screen is open. An earlier one may be long over. @param {LiveMatch} match @param {AbortSignal} signal */
export function followRematch(match, signal) {
  /** @type {MatchView | undefined} */
  let before;
  function onChange() {
    const { rematch } = match.view;
    if (before && rematch && rematch !== before.rematch) goToRematch(rematch, signal).catch(report);
    before = match.view;
  }
  match.addEventListener("change", onChange, { signal });
}
