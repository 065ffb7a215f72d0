// The receiving end of a one-time link. It waits for a tap, so a link preview cannot use it up.

import { notice } from "../components/page.js";
import { request } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { attempt } from "../core/notices.js";

/** @type {import("../main.js").Screen} */
export default function transferScreen(_signal, token = "", code = "") {
  const onclick = attempt(async () => {
    await request("POST", "transfers/redeem", { token });
    location.replace(code ? `#/t/${code}` : "#/");
  });
  return notice(
    t("transfer.here"),
    h("p", t("transfer.explain")),
    h("button.button.primary.large", { onclick }, t("transfer.accept")),
  );
}
