// Taking one's history along, bringing it in, and deleting it.

import { backend } from "../../backend/index.js";
import { confirmation, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { downloadJson, pickJson } from "../../ui/files.js";
import { t } from "../../ui/i18n.js";
import { menuItem } from "../../ui/icons.js";
import { attempt, errorText, report, toast } from "../../ui/notices.js";
import { more } from "../../ui/page.js";
import { openRecord } from "../review/open-record.js";

/** @param {() => void} onChanged */
export function historyTools(onChanged) {
  const restore = () => pickJson((file) => importFile(file).then(onChanged, report));
  const erase = attempt(async () => {
    const title = t("history.delete");
    const { clubs } = await backend.overview();
    const text = t("history.delete_text") + (clubs ? ` ${t("club.erased")}` : "");
    if (!(await confirmation(title, text, title))) return;
    await backend.deleteHistory();
    onChanged();
  });
  const transfer = attempt(async () => (await import("../transfer/offer.js")).offerTransfer());
  return more(
    h(
      "div.menu",
      menuItem("phone", t("transfer.title"), transfer),
      menuItem("chart", t("history.open_record"), openRecord),
      menuItem("download", t("history.export"), attempt(exportFile)),
      menuItem("share", t("history.import"), restore),
      menuItem("bin", t("history.delete"), erase),
    ),
  );
}

export async function exportFile() {
  const { file, unreadable: count } = await backend.exportHistory();
  downloadJson("knapp-history.json", file);
  if (count) openDialog(t("history.export"), h("p", t("history.export_short", { count })));
}

/** @param {HistoryFile | undefined} file */
async function importFile(file) {
  if (file?.format !== "knapp-history" || !Array.isArray(file.games))
    return toast(t("history.not_a_history"));
  const { added, learned, damaged, stopped } = await backend.importHistory(file);
  const also = learned ? ` ${t("history.imported_learned")}` : "";
  const summary = t("history.imported", { count: added }) + also;
  if (!damaged.length && !stopped) return toast(summary);
  const unreadable = stopped?.code === "unreadable";
  openDialog(
    t("history.import"),
    h("p", summary),
    stopped &&
      h(
        "p.problem",
        unreadable ? `${t("history.damaged")} (${stopped.detail})` : errorText(stopped),
      ),
    damaged.length > 0 && [
      h("p.problem", t("history.left_out", { count: damaged.length })),
      h("ul.left-out", damaged.map(damagedItem)),
    ],
  );
}

/** @param {DamagedGame} damaged */
const damagedItem = ({ game, message }) =>
  h(
    "li",
    h("b", t("history.game_in_file", { number: game })),
    h("p.quiet", { lang: "en" }, message),
  );
