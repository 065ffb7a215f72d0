import { ignoreSecondTap } from "./browser.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { iconButton } from "./icons.js";

/** @type {MouseEvent | null} */
let lastTap = null;
addEventListener(
  "click",
  (tap) => {
    lastTap = tap;
  },
  { capture: true },
);

/** A dialog that comes or goes puts another button under the finger. */
function guardAgainstDoubleTap() {
  if (lastTap && performance.now() - lastTap.timeStamp < 200) ignoreSecondTap(lastTap);
}

/** @type {(title: string, ...content: import("./dom.js").Part[]) => HTMLDialogElement} */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    { onclick: (event) => event.target === dialog && dialog.close() },
    h(
      "header",
      h("h2", title),
      iconButton("close", t("nav.close"), () => dialog.close()),
    ),
    h("div.body.stack", { tabindex: 0 }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  dialog.addEventListener("close", guardAgainstDoubleTap);
  guardAgainstDoubleTap();
  return dialog;
}

/** @type {(title: string, text: string, yes: string, no?: string) => Promise<boolean>} */
export function confirmation(title, text, yes, no = t("nav.cancel")) {
  return new Promise((resolve) => {
    const dialog = openDialog(
      title,
      h("p", text),
      h(
        "div.row",
        h("button.button", { onclick: () => dialog.close() }, no),
        h("button.button.primary", { onclick: () => dialog.close("yes") }, yes),
      ),
    );

    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
