import {
  howToShare,
  ownAddress,
  qrCode,
  reachableAddresses,
  shareButtons,
  wifiLabel,
} from "../components/share.js";
import { request, serverInfo } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openDialog } from "./dialog.js";

/** @param {string} [code] the table to open on the other device */
export async function offerTransfer(code) {
  const { token } = await request("POST", "transfers");
  const server = await serverInfo();
  const [address] = reachableAddresses(server);
  const link = `${address ?? ownAddress()}#/move/${token}${code ? `/${code}` : ""}`;
  openDialog(
    t("transfer.title"),
    h("p", t("transfer.offer")),
    address && h("div.centred", qrCode(link), wifiLabel(server)),
    h("p.link-text", link),
    shareButtons(link),
    !address && howToShare(),
  );
}
