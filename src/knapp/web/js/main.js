// Shows the screen that the address names. Addresses are fragments, so any sub-path works.

import { h } from "./core/dom.js";
import { loadLanguage, t } from "./core/i18n.js";
import { onPreference } from "./core/preferences.js";
import { followTheme } from "./core/theme.js";

/** @typedef {(signal: AbortSignal, ...parts: string[]) => HTMLElement} Screen */
/** @type {Record<string, () => Promise<{ default: Screen }>>} */
const SCREENS = {
  home: () => import("./screens/home.js"),
  t: () => import("./screens/table.js"),
  review: () => import("./screens/review.js"),
  history: () => import("./screens/history.js"),
  challenge: () => import("./screens/challenge.js"),
  pad: () => import("./screens/pad.js"),
  layout: () => import("./screens/layout.js"),
  print: () => import("./screens/print.js"),
  move: () => import("./screens/transfer.js"),
};

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
let showing = new AbortController();

async function show() {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const [name, ...parts] = location.hash.split("/").slice(1);
  try {
    const load = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS.home;
    const [screen] = await Promise.all([load(), loadLanguage()]);
    if (signal.aborted) return;
    document.title = "knapp";
    root.replaceChildren(screen.default(signal, ...parts));
    scrollTo(0, 0);
  } catch (error) {
    // A browser never fetches a failed module again, so only a reload helps.
    const reload = h("button.button.primary", { onclick: () => location.reload() }, "↻");
    root.replaceChildren(h("div.page.notice", h("p", t("error.offline")), reload));
    throw error;
  }
}

followTheme();
addEventListener("hashchange", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  show();
});
onPreference("language", show);
show();
