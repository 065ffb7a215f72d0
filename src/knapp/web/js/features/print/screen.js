import { backend } from "../../backend/index.js";
import { drawSheet } from "../../pieces/sheet.js";
import { sheetAfter } from "../../rules/scoring.js";
import { h } from "../../ui/dom.js";
import { LANGUAGES, language, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { choice, toggle, topBar } from "../../ui/page.js";
import { offerToMatchPad, ownLayout } from "../layout/own.js";

/** @type {ScreenMaker} */
export default function printScreen() {
  const paper = /-(US|CA|MX|CL|CO|PH|VE)$/.test(navigator.language) ? "letter" : "a4";
  /** @type {PrintOptions} */
  const options = { paper, per_page: 4, lang: language(), layout: ownLayout().join("") };
  const link = h("a.button.primary.large", icon("download"), t("print.download"));
  /** @type {(name: keyof PrintOptions) => (value: string | boolean) => void} */
  const setter = (name) => (value) => {
    Object.assign(options, { [name]: value });
    aim();
  };
  const aim = async () => {
    link.href = (await backend.server?.sheetsLink(options)) ?? "";
  };
  aim();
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
