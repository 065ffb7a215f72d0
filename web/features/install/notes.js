// What the front page says about keeping the app and the games on this device.

import { backend } from "../../backend/index.js";
import { render } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { preference } from "../../ui/preferences.js";
import { adviceFor, isInstalled } from "./advice.js";
import { device } from "./later.js";

const gamesWhenAsked = preference("gamesWhenAskedToKeep", 0);

/** @param {Record<"advice" | "readiness", HTMLElement>} notes @param {AbortSignal} signal */
export async function showNotes({ advice, readiness }, signal) {
  const games = await backend.history(0).then(
    ({ count }) => count,
    () => 0, // The front page has already said what is wrong.
  );
  const draw = () => {
    const note = adviceFor(games, draw);
    render(advice, note?.textContent, () => note);
    readiness.textContent = device.missing && t(`offline.${device.missing}`);
    readiness.hidden = !device.missing;
  };
  readiness.classList.add("readiness");
  device.addEventListener("change", draw, { signal });
  draw();
  if (games) askForLastingStorage(games);
}

/** Firefox asks the player, so not often. Others say yes once the app is used much, or installed. @param {number} games */
function askForLastingStorage(games) {
  if (games < 2 * gamesWhenAsked.get() && !isInstalled()) return;
  gamesWhenAsked.set(games);
  navigator.storage?.persist?.().catch(() => {});
}
