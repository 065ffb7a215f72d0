import { icon } from "../components/art.js";
import { choice, toggle, topBar } from "../components/page.js";
import { drawSheet } from "../components/sheet.js";
import { h } from "../core/dom.js";
import { LANGUAGES, language, t } from "../core/i18n.js";
import { offerToMatchPad, ownLayout } from "../core/layout.js";
import { sheetAfter } from "../core/scoring.js";

/** @type {import("../main.js").Screen} */
export default function printScreen() {
  const paper = /-(US|CA|MX|CL|CO|PH|VE)$/.test(navigator.language) ? "letter" : "a4";
  const query = new URLSearchParams({
    paper,
    per_page: "4",
    lang: language(),
    layout: ownLayout().join(""),
  });
  const link = h(
    "a.button.primary.large",
    { href: `api/sheets.pdf?${query}` },
    icon("download"),
    t("print.download"),
  );
  /** @type {(name: string) => (value: string | boolean) => void} */
  const setter = (name) => (value) => {
    query.set(name, String(value));
    link.href = `api/sheets.pdf?${query}`;
  };
  offerToMatchPad("print");
  return h(
    "div.page.print",
    topBar(t("print.title")),
    h(
      "div.narrow.stack",
      h(
        "div.card.print-layout",
        drawSheet({ layout: ownLayout(), ...sheetAfter([]) }),
        h("a.button", { href: "#/layout/own/print" }, icon("grid"), t("layout.title")),
      ),
      choice(
        t("print.per_page"),
        ["1", "2", "4", "6"].map((count) => [count, count]),
        "4",
        setter("per_page"),
      ),
      choice(
        t("print.paper"),
        [
          ["a4", "A4"],
          ["letter", t("print.letter")],
        ],
        paper,
        setter("paper"),
      ),
      choice(t("settings.language"), Object.entries(LANGUAGES), language(), setter("lang")),
      toggle(t("print.with_rules"), false, setter("rules")),
    ),
    h("footer.dock", link),
  );
}
