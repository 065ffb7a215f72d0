// A result that a friend has sent back.

import { backend } from "../../backend/index.js";
import { symbol } from "../../pieces/art.js";
import { drawSheet } from "../../pieces/sheet.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { errorText } from "../../ui/notices.js";
import { notice, topBar } from "../../ui/page.js";
import { sideBySide } from "./results.js";

/** @type {ScreenMaker} */
export function resultScreen(_signal, link = "") {
  const page = h("div");

  /** @param {SentResults} sent */
  function show({ layout, results, unplayed }) {
    const named = results.map((one) => ({ ...one, name: one.name || t("challenge.sender") }));
    const sheets = named.map(({ colour, name, mine, helped, sheet, score }) =>
      h(
        "section.card.stack",
        h(
          "h3",
          symbol(colour),
          h("bdi.name", mine ? t("challenge.you") : name),
          helped && h("span.tag", t("mark.helped")),
        ),
        drawSheet({ layout, sheet, score }),
      ),
    );
    const [{ name, score }] = named;
    page.append(
      h(
        "div.page.sent-result",
        topBar(t("results.title")),
        h(
          "div.narrow.stack",
          h("h2", t("challenge.result", { name, total: score.total })),
          named.length > 1 && sideBySide(named),
          // The sheet would give the rolls away to someone who is still playing them.
          unplayed ? h("p", t("challenge.finish_first")) : sheets,
        ),
      ),
    );
  }

  backend.result(link).then(show, (error) => page.append(notice(errorText(error))));
  return page;
}
