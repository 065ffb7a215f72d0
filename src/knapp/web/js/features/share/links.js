// Links that another device can open, as a QR code and as text to copy.

import { backend } from "../../backend/index.js";
import { copy } from "../../ui/browser.js";
import { h, render, set, setText, svg } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { attempt, errorText, report, toast } from "../../ui/notices.js";
import { withStyles } from "../../ui/styles.js";

const LOOK_AGAIN = 3000;
const SOON = 2000;
const LONG = 120;
const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** This page's address, without the screen. */
const ownAddress = () => new URL(".", location.href).href;

/**
 * The page's addresses for other devices, best first. None if only this computer can reach it.
 * @param {ServerInfo} server
 */
function reachableAddresses(server) {
  const own = ownAddress();
  if (server.urls.includes(own)) return [own, ...server.urls.filter((url) => url !== own)];
  return server.urls.length || LOOPBACK.test(location.hostname) ? server.urls : [own];
}

/** For a text that has no room to explain who can open it. @param {string} screen */
export async function linkForOthers(screen) {
  const server = await backend.server?.look(SOON).catch(() => null);
  return `${(server && reachableAddresses(server)[0]) ?? ownAddress()}#/${screen}`;
}

/** @param {ServerInfo} server */
export function wifiLabel(server) {
  return server.urls.length > 0 && !server.public && h("p.tag", icon("wifi"), t("share.wifi_only"));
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
  const asked = backend.server?.look(SOON).catch(() => null);
  const known = await withStyles(Promise.resolve(asked), "js/features/share/share.css");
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

/**
 * Shows what `draw` makes of the best address for other devices. While there is none, it also
 * says why, and offers what would help.
 * @param {(server: ServerInfo, address?: string) => import("../../ui/dom.js").Child[]} draw
 * @param {ServerInfo} [known]
 */
export async function reachPanel(draw, known) {
  const panel = h("div.stack.reach", { tabindex: -1 });
  let newest = 0;

  /** @param {ServerInfo} server */
  function show(server) {
    const [address] = reachableAddresses(server);
    render(panel, [server.urls, server.public, server.shared, server.may_share], () => [
      !address && noAddress(server, showAnswer),
      ...draw(server, address),
    ]);
  }

  /** @param {ServerInfo} server */
  function showAnswer(server) {
    newest++;
    show(server);
    // The button that had the focus may be gone.
    if (!panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
  }

  // Another tab may let phones in, the Wi-Fi may change, and a restart ends the sharing.
  async function watch() {
    if (!panel.isConnected) return;
    const asked = newest;
    const server = await backend.server?.look().catch(() => null);
    if (server && asked === newest) show(server);
    setTimeout(watch, LOOK_AGAIN);
  }

  const asked = Promise.resolve(known ?? backend.server?.info());
  const first = await withStyles(asked, "js/features/share/share.css");
  if (first) show(first);
  if (LOOPBACK.test(location.hostname)) setTimeout(watch, LOOK_AGAIN);
  return panel;
}

/** @type {(server: ServerInfo, onAnswer: (server: ServerInfo) => void) => HTMLElement} */
function noAddress({ shared, may_share }, onAnswer) {
  const { server } = backend;
  if (!server || (!shared && !may_share)) return h("p", t("share.only_here"));
  const problem = h("p.problem", { role: "alert" });
  const onclick = attempt(async () => {
    setText(problem, "");
    try {
      onAnswer(await (shared ? server.look() : server.letPhonesIn()));
      // Seen only if nothing has changed, as any news replaces this element.
      setText(problem, t("share.still_no_network"));
    } catch (error) {
      setText(problem, errorText(error));
    }
  });
  return h(
    "section.stack.share-off",
    h("h2", t(shared ? "share.no_network_title" : "share.off_title")),
    h("p", t(shared ? "share.no_network" : "share.off_text")),
    !shared && h("p.quiet", t("share.firewall")),
    h(
      "button.button.primary",
      { onclick },
      icon(shared ? "again" : "wifi"),
      t(shared ? "share.look_again" : "share.let_in"),
    ),
    problem,
  );
}
