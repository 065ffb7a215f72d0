import { h } from "./dom.js";
import { hasMessage, t } from "./i18n.js";

/** Why something was not done. The code picks the message for the player. */
export class Refusal extends Error {
  /** @param {string} code @param {string} [detail] in English */
  constructor(code, detail = "") {
    super(code);
    this.code = code;
    this.detail = detail;
  }
}

/** Says something to screen readers only. @param {string} text */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(h("p", text));
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = h("div.toast", { role: "alert" }, text);
  // An open dialog covers everything outside it.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(element);
  setTimeout(() => element.remove(), 4000);
}

/** @param {unknown} error */
export function errorText(error) {
  if (!(error instanceof Refusal)) {
    reportError(error);
    return t("error.other");
  }
  return t(hasMessage(`error.${error.code}`) ? `error.${error.code}` : "error.other");
}

/** @param {unknown} error */
export const report = (error) => toast(errorText(error));

/**
 * A listener that runs one `action` at a time, and reports its refusal.
 * @type {(action: (event: any) => Promise<unknown>) => (event: Event) => Promise<void>}
 */
export function attempt(action) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await action(event).catch(report);
    busy = false;
  };
}
