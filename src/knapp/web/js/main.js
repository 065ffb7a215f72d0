// Shows the screen that the address names. Addresses are fragments, so any sub-path works.

import { h } from "./core/dom.js";
import { loadLanguage, t } from "./core/i18n.js";
import { onPreference } from "./core/preferences.js";
import { loadStyles } from "./core/styles.js";
import { followTheme } from "./core/theme.js";

/** @typedef {(signal: AbortSignal, ...parts: string[]) => HTMLElement} Screen */
/**
 * Each screen's module, and its style sheet. A module cannot wait for its own: with a top-level
 * `await`, Safari hands a second importer the module before it has run.
 * @type {Record<string, [load: () => Promise<{ default: Screen }>, styles?: string]>}
 */
const SCREENS = {
  home: [() => import("./screens/home.js")],
  t: [() => import("./screens/table.js")],
  review: [() => import("./screens/review.js"), "review"],
  history: [() => import("./screens/history.js"), "review"],
  challenge: [() => import("./screens/challenge.js")],
  pad: [() => import("./screens/pad.js"), "box"],
  layout: [() => import("./screens/layout.js"), "box"],
  print: [() => import("./screens/print.js"), "box"],
  move: [() => import("./screens/transfer.js")],
};

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
let showing = new AbortController();

async function show() {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const [name, ...parts] = location.hash.split("/").slice(1);
  try {
    const [load, styles] = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS.home;
    const [screen] = await Promise.all([load(), loadLanguage(), styles && loadStyles(styles)]);
    if (signal.aborted) return;
    document.title = "knapp";
    root.replaceChildren(screen.default(signal, ...parts));
    scrollTo(0, 0);
  } catch (error) {
    if (signal.aborted) return;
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
