import { linkPanel } from "../components/share.js";
import { request } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openDialog } from "./dialog.js";

/** @param {string} [code] the table to open on the other device */
export async function offerTransfer(code) {
  const { token } = await request("POST", "transfers");
  const panel = await linkPanel(code ? `move/${token}/${code}` : `move/${token}`);
  openDialog(t("transfer.title"), h("p", t("transfer.offer")), panel);
}
