// A table's code, link and QR code, with help for when no phone gets through.

import {
  howToShare,
  qrCode,
  reachableAddresses,
  shareButtons,
  wifiLabel,
} from "../components/share.js";
import { serverInfo } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { report } from "../core/notices.js";

/** @param {string} code @returns {Component<{ stuck: boolean }>} */
export function createInvite(code) {
  const card = h("div.stack");
  const help = h("div", { hidden: true, "aria-live": "polite" });

  /** @param {ServerInfo} server @param {string} address */
  function show(server, address) {
    const link = `${address}#/t/${code}`;
    const spoken = h(
      "p.code",
      { translate: "no" },
      h("span", code.slice(0, 4)),
      h("span", code.slice(4)),
    );
    card.replaceChildren(
      h("div.invite-head", qrCode(link), h("div", h("p.quiet", t("invite.code")), spoken)),
      h("div.centred", wifiLabel(server), h("p.link-text", link)),
      shareButtons(link),
    );
    if (!wifiLabel(server)) return;
    const others = server.urls.filter((url) => url !== address);
    help.replaceChildren(
      h(
        "section.stack.help",
        h("h2", t("help.title")),
        h(
          "ul",
          ["wifi", "firewall", "vpn", "awake"].map((cause) => h("li", t(`help.${cause}`))),
        ),
        others.length > 0 && h("p", t("help.addresses")),
        others.map((url) =>
          h("button.button", { onclick: () => show(server, url) }, new URL(url).host),
        ),
      ),
    );
  }

  serverInfo().then((server) => {
    const [address] = reachableAddresses(server);
    if (address) show(server, address);
    else card.append(howToShare());
  }, report);

  return {
    element: h("div.invite.stack", card, help),
    update({ stuck }) {
      help.hidden = !stuck || !help.firstChild;
    },
  };
}
