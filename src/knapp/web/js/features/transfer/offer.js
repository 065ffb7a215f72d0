import { backend } from "../../backend/index.js";
import { openDialog } from "../../ui/dialog.js";
import { every, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { linkPanel } from "../share/links.js";
import { carriedPrefs } from "./carried.js";

const LOOK_AGAIN = 2000;

/** @param {string} [code] the table to open on the other device */
export async function offerTransfer(code) {
  if (!backend.server) {
    openDialog(t("transfer.title"), h("p", t("transfer.by_file")));
    return;
  }
  const token = await backend.server.offerTransfer(carriedPrefs());
  const panel = await linkPanel(code ? `move/${token}/${code}` : `move/${token}`);
  const dialog = openDialog(t("transfer.title"), h("p", t("transfer.offer")), panel);
  // Looking at the games finds out that they have moved, and says so.
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  every(open.signal, LOOK_AGAIN, backend.overview);
}
