// The receiving end of a one-time link. It waits for a tap, so a link preview cannot use it up.

import { backend } from "../../backend/index.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { replaceScreen } from "../../ui/navigation.js";
import { attempt } from "../../ui/notices.js";
import { notice } from "../../ui/page.js";
import { adopt } from "./carried.js";

/** @type {ScreenMaker} */
export default function transferScreen(signal, token = "", code = "") {
  const { server } = backend;
  if (!server) return notice(t("error.no_server"));
  const explain = t("transfer.explain");
  const status = h("p", { role: "status" }, explain);
  const onclick = attempt(async () => {
    button.disabled = true;
    setText(status, t("transfer.moving"));
    await server.redeemTransfer(token, adopt).finally(() => {
      button.disabled = false;
      setText(status, explain);
    });
    if (!signal.aborted) replaceScreen(code ? `#/t/${code}` : "#/");
  });
  const button = h("button.button.primary.large", { onclick }, t("transfer.accept"));
  return notice(t("transfer.here"), status, button);
}
