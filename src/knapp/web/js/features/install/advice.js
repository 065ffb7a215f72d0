// With no server, the only copy of a history is in a browser that may clear it.

import { backend } from "../../backend/index.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon, iconButton } from "../../ui/icons.js";
import { attempt } from "../../ui/notices.js";
import { preference } from "../../ui/preferences.js";
import { exportFile } from "../history/tools.js";
import { device, note } from "./later.js";

const dismissed = preference("installAdviceDismissed", false);
/** An iPad calls itself a Mac. */
const IS_IOS = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** @type {(games: number, onDismissed: () => void) => HTMLElement | null} */
export function adviceFor(games, onDismissed) {
  if (backend.server || dismissed.get()) return null;
  const dismiss = () => {
    dismissed.set(true);
    onDismissed();
  };
  /** @type {(title: string, text: string, ...buttons: (HTMLElement | false)[]) => HTMLElement} */
  const card = (title, text, ...buttons) =>
    h(
      "section.card.advice",
      h("h2", title),
      iconButton("close", t("install.dismiss"), dismiss),
      h("p.quiet", text),
      h("div.row", buttons),
    );

  if (isInstalled()) {
    if (games || !IS_IOS) return null;
    const toHistory = h("a.button", { href: "#/history" }, t("history.title"));
    return card(t("install.arrived_title"), t("install.arrived"), toHistory);
  }
  if (!games) return null;
  const installable = Boolean(device.offer) || (IS_IOS && isSecureContext);
  return card(
    t("install.title"),
    t(installable ? "install.why" : "install.why_export"),
    installable && h("button.button.primary", { onclick: attempt(install) }, t("install.install")),
    exportButton(),
  );
}

const exportButton = () =>
  h("button.button", { onclick: attempt(exportFile) }, icon("download"), t("install.export"));

async function install() {
  const { offer } = device;
  if (!offer) return showStepsForIos();
  await offer.prompt();
  note({ offer: null });
}

function showStepsForIos() {
  const names = { history: t("history.title"), action: t("history.import") };
  openDialog(
    t("install.install"),
    h("p", t("install.ios_empty")),
    h(
      "ol.install-steps",
      h("li", h("p", t("install.ios_export")), exportButton()),
      h("li", t("install.ios_add"), icon("share")),
      h("li", t("install.ios_import", names)),
    ),
  );
}
