// Links that another device can open, as a QR code and as text to copy.

import { backend } from "../../backend/index.js";
import { copy } from "../../ui/browser.js";
import { h, set, svg } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { report, toast } from "../../ui/notices.js";
import { ownAddress, reachableAddresses, reachPanel, wifiLabel } from "./reach.js";

const SOON = 2000;
const LONG = 120;

/** The best link to a screen, with no word on who can open it, as for a shared text. @param {string} screen */
export async function linkForOthers(screen) {
  const server = await backend.server?.look(SOON).catch(() => null);
  return `${(server && reachableAddresses(server)[0]) ?? ownAddress()}#/${screen}`;
}

/** @param {string} link */
export function qrCode(link) {
  const modules = svg("path");
  const element = svg("svg.qr", { role: "img", "aria-label": t("share.qr") }, modules);
  backend.server?.qrCode(link).then((rows) => {
    const runs = rows.flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
    );
    set(element, { viewBox: `-3 -3 ${rows.length + 6} ${rows.length + 6}` });
    set(modules, { d: runs.join("") });
  }, report);
  return element;
}

/** Copy, and Share where the browser has it. @type {(text: string, label?: string) => HTMLElement} */
export function shareButtons(text, label = t("share.copy")) {
  const onclick = async () =>
    toast(t((await copy(text, row)) ? "share.copied" : "share.not_copied"));
  // Closing the share sheet counts as an error, and needs no word.
  const share = () => navigator.share({ text }).catch(() => {});
  /** @type {HTMLElement} */
  const row = h(
    "div.row",
    h("button.button", { onclick }, icon("copy"), label),
    "share" in navigator && h("button.button", { onclick: share }, icon("share"), t("share.send")),
  );
  return row;
}

/** A link to one of this page's screens. Most need no server, so none is waited for. @param {string} screen */
export async function linkPanel(screen) {
  /** @param {string} address */
  function copyable(address) {
    const link = `${address}#/${screen}`;
    return [h("p.link-text", { "data-long": link.length > LONG }, link), shareButtons(link)];
  }
  const known = await backend.server?.look(SOON).catch(() => null);
  if (!known) return h("div.stack.reach", copyable(ownAddress()));
  return reachPanel(
    (server, address) => [
      h(
        "div.centred",
        address
          ? [qrCode(`${address}#/${screen}`), wifiLabel(server)]
          : h("p.tag", t("share.this_computer")),
      ),
      ...copyable(address ?? ownAddress()),
    ],
    known,
  );
}
