// The only module of this feature that the first roll needs. It loads the others afterwards.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { withStyles } from "../../ui/styles.js";

/** On a first visit, the first tap has the connection to itself. */
const HEAD_START = 2000;

/** The browser's offer to install the app, and what is not yet kept for offline. Fires `change`. */
export const device = Object.assign(new EventTarget(), {
  offer: /** @type {InstallOffer | null} */ (null),
  missing: /** @type {Readiness["missing"]} */ (null),
});

/** @param {Partial<Pick<typeof device, "offer" | "missing">>} news */
export const note = (news) => Object.assign(device, news).dispatchEvent(new Event("change"));

addEventListener("beforeinstallprompt", (offer) =>
  note({ offer: /** @type {InstallOffer} */ (offer) }),
);

/** @type {(value?: unknown) => void} */
let begin;
/** When the first screen has had its head start. */
export const begun = new Promise((resolve) => {
  begin = resolve;
});

export function loadTheRest() {
  setTimeout(begin, navigator.serviceWorker?.controller ? 0 : HEAD_START);
  begun.then(() => load(import("./keeping.js"), (it) => it.keepApp()));
}

/** For the front page. @param {AbortSignal} signal */
export function installNotes(signal) {
  const notes = { advice: h("div.advice"), readiness: h("p.quiet") };
  begun.then(() =>
    load(withStyles(import("./notes.js"), "js/features/install/install.css"), (it) =>
      it.showNotes(notes, signal),
    ),
  );
  return notes;
}

/** One line on the front page, which opens the rest. @type {(picture: import("../../ui/icons.js").IconName, text: string, onclick: () => void) => HTMLElement} */
export const noteButton = (picture, text, onclick) =>
  h("button", { onclick }, icon(picture), h("span", text), icon("next"));

/**
 * If the connection has gone by now, the next visit makes up for it.
 * @type {<Module>(loading: Promise<Module>, use: (module: Module) => unknown) => void}
 */
const load = (loading, use) => loading.then(use, () => {});
