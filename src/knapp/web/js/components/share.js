// Links that another device can open, as a QR code and as text to copy.

import { insist, serverInfo } from "../core/api.js";
import { copy } from "../core/browser.js";
import { h, set, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { report, toast } from "../core/notices.js";
import { icon } from "./art.js";

/** This page's address, without the screen. */
export const ownAddress = () => new URL(".", location.href).href;

/**
 * The page's addresses for other devices, best first. None if only this computer can reach it.
 * @param {ServerInfo} server
 */
export function reachableAddresses(server) {
  const own = ownAddress();
  if (server.urls.includes(own)) return [own, ...server.urls.filter((url) => url !== own)];
  const loopback = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return server.urls.length || loopback ? server.urls : [own];
}

/** @param {ServerInfo} server */
export function wifiLabel(server) {
  return server.urls.length > 0 && !server.public && h("p.tag", icon("wifi"), t("share.wifi_only"));
}

/** @param {string} link */
export function qrCode(link) {
  const modules = svg("path");
  const element = svg("svg.qr", { role: "img", "aria-label": t("share.qr") }, modules);
  insist("POST", "qr", { text: link }).then((/** @type {{ rows: string[] }} */ { rows }) => {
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

/** A link to one of this page's screens, for a dialog. @param {string} screen */
export async function linkPanel(screen) {
  const server = await serverInfo();
  const [address] = reachableAddresses(server);
  const link = `${address ?? ownAddress()}#/${screen}`;
  return h(
    "div.stack",
    address && h("div.centred", qrCode(link), wifiLabel(server)),
    h("p.link-text", link),
    shareButtons(link),
    !address && howToShare(),
  );
}

export function howToShare() {
  return h(
    "div.stack.share-off",
    h("h2", t("share.off_title")),
    h("p", t("share.off_text")),
    h("code", "python3 run.py --share"),
    h("p.quiet", t("share.off_installed")),
  );
}
