// Gets the whole app onto the device, and tries again until it is there.

import { RELEASE } from "./own-release.js";
import { preload } from "./preload.js";
import { followReleases, renewRelease } from "./releases.js";

const FIRST_PAUSE = 2000;
const LONGEST_PAUSE = 300_000;

export function keepApp() {
  if (!RELEASE) return; // The sources, served as they are.
  let keep = navigator.serviceWorker ? renewRelease : preload;
  let pause = FIRST_PAUSE;
  let timer = 0;

  async function attempt() {
    try {
      await keep();
      pause = FIRST_PAUSE;
    } catch (error) {
      // Blocked storage, or a certificate that the browser does not trust.
      if (error instanceof DOMException && /Security|NotSupported/.test(error.name)) keep = preload;
      clearTimeout(timer);
      timer = setTimeout(attempt, pause);
      pause = Math.min(2 * pause, LONGEST_PAUSE);
    }
  }

  if (navigator.serviceWorker) followReleases(attempt);
  addEventListener("online", attempt);
  document.addEventListener("visibilitychange", () => document.hidden || attempt());
  attempt();
}
