// Shows the screen that the address names. Addresses are fragments, so any sub-path works.

import { storeFailure } from "./features/install/failure.js";
import { loadTheRest } from "./features/install/later.js";
import { h } from "./ui/dom.js";
import { chosenLanguage, hasMessage, LATER_WORDS, loadLanguage, t } from "./ui/i18n.js";
import { followHistory, restoreScroll } from "./ui/navigation.js";
import { withStyles } from "./ui/styles.js";
import { ignoreDoubleTaps } from "./ui/taps.js";
import { followTheme } from "./ui/theme.js";

/** @type {Record<string, [load: () => Promise<{ default: ScreenMaker }>, ...styles: string[]]>} */
const SCREENS = {
  home: [() => import("./features/home/screen.js"), "js/features/home/home.css"],
  t: [() => import("./features/table/screen.js"), "js/features/table/table.css"],
  review: [
    () => import("./features/review/screen.js"),
    "js/pieces/chart.css",
    "js/features/review/review.css",
  ],
  history: [
    () => import("./features/history/screen.js"),
    "js/pieces/chart.css",
    "js/features/history/history.css",
  ],
  school: [
    () => import("./features/school/screen.js"),
    "js/pieces/tool.css",
    "js/pieces/inking.css",
    "js/features/review/review.css",
    "js/features/school/school.css",
  ],
  daily: [
    () => import("./features/daily/screen.js"),
    "js/pieces/chart.css",
    "js/features/daily/daily.css",
    "js/features/daily/screen.css",
  ],
  challenge: [() => import("./features/challenge/screen.js")],
  rolls: [
    () => import("./features/challenge/rolls-screen.js"),
    "js/features/challenge/challenge.css",
  ],
  result: [
    () => import("./features/challenge/result-screen.js"),
    "js/features/challenge/challenge.css",
  ],
  match: [
    () => import("./features/match/screen.js"),
    "js/pieces/standings.css",
    "js/features/share/share.css",
    "js/features/match/match.css",
  ],
  pad: [
    () => import("./features/pad/screen.js"),
    "js/pieces/tool.css",
    "js/pieces/standings.css",
    "js/features/pad/pad.css",
  ],
  layout: [
    () => import("./features/layout/screen.js"),
    "js/pieces/tool.css",
    "js/features/layout/layout.css",
  ],
  print: [() => import("./features/print/screen.js"), "js/features/print/print.css"],
  club: [() => import("./features/club/screen.js"), "js/features/club/club.css"],
  move: [() => import("./features/devices/screen.js"), "js/features/devices/devices.css"],
};

const NEED_LATER_WORDS = ["club", "history", "match", "print", "school"];

const MOST_PARTS = 6;

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
let showing = new AbortController();

async function show() {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const [name, ...parts] = location.hash.split("/", MOST_PARTS).slice(1);
  try {
    const [load, ...styles] = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS.home;
    const words = loadLanguage(NEED_LATER_WORDS.includes(name) ? LATER_WORDS : "");
    const [screen] = await Promise.all([withStyles(load(), ...styles), words]);
    if (signal.aborted) return;
    document.title = "knapp";
    root.replaceChildren(screen.default(signal, ...parts));
    restoreScroll(root, signal);
  } catch (error) {
    await loadLanguage().catch(() => {});
    if (signal.aborted) return;
    // A browser never fetches a failed module again, so only a reload helps.
    const reload = h("button.button.primary", { onclick: () => location.reload() }, "↻");
    root.replaceChildren(
      h("div.page.notice", hasMessage("error.offline") && h("p", t("error.offline")), reload),
    );
    throw error;
  }
}

/** One message in the screen's place, which could only show half of what is true. */
function showFailure() {
  showing.abort();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  root.replaceChildren(storeFailure(show));
}

addEventListener("store_failed", showFailure);
// Without it, as when the connection has gone, the page still works.
followTheme(() => withStyles(Promise.resolve(), "js/pieces/adapted.css").catch(() => {}));
ignoreDoubleTaps();
followHistory(show);
chosenLanguage.watch(show);
show().finally(loadTheRest);
