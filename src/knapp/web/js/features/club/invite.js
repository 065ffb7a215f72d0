import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { report } from "../../ui/notices.js";
import { qrCode, reachPanel, shareButtons, wifiLabel } from "../share/links.js";

/** The club's code, link and QR code. @returns {Component<Club>} */
export function createInvite() {
  const [panel, count] = [h("div"), h("p.quiet", { role: "status" })];
  let shown = "";

  /** @param {string} code */
  async function draw(code) {
    shown = code;
    panel.replaceChildren();
    const drawn = await reachPanel((server, address) => {
      if (!address) return [];
      const link = `${address}#/club/${code}`;
      const halves = [code.slice(0, 4), code.slice(4)].map((half) => h("span", half));
      const spoken = h("p.code", { translate: "no" }, halves);
      return [
        h("div.invite-head", qrCode(link), h("div", h("p.quiet", t("club.code")), spoken, count)),
        h("div.centred", wifiLabel(server), h("p.link-text", link)),
        shareButtons(link),
      ];
    });
    if (shown === code) panel.replaceChildren(drawn);
  }

  return {
    element: panel,
    update({ code, members }) {
      if (code !== shown) draw(code).catch(report);
      setText(count, t("club.members", { count: members.length }));
    },
  };
}
