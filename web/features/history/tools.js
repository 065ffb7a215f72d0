// Taking one's history along, bringing it in, and deleting it.

import { backend } from "../../backend/index.js";
import { confirmation, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { downloadJson, pickJson } from "../../ui/files.js";
import { t } from "../../ui/i18n.js";
import { menuItem } from "../../ui/icons.js";
import { attempt, runFor, toast } from "../../ui/notices.js";
import { more } from "../../ui/page.js";
import { offerLink } from "../devices/offer.js";
import { openRecord } from "../review/open-record.js";

/** @param {() => void} onChanged */
export function historyTools(onChanged) {
  const restore = () =>
    pickJson(async (file) => {
      await runFor(importItem, () => importFile(file));
      onChanged();
    });
  const importItem = menuItem("share", t("history.import"), restore);
  const erase = attempt(async () => {
    const title = t("history.delete");
    const [{ clubs }, { keys = [] }] = await Promise.all([backend.overview(), backend.keeping()]);
    const text = [
      t("history.delete_text"),
      clubs && t("club.erased"),
      keys.length > 1 && t("history.delete_others"),
    ];
    if (!(await confirmation(title, text.filter(Boolean).join(" "), title))) return;
    await backend.deleteHistory();
    onChanged();
  });
  const transfer = attempt(() => offerLink());
  return more(
    h(
      "div.menu",
      menuItem("phone", t("transfer.title"), transfer),
      menuItem("chart", t("history.open_record"), openRecord),
      menuItem("download", t("history.export"), attempt(exportFile)),
      importItem,
      menuItem("bin", t("history.delete"), erase),
    ),
  );
}

export async function exportFile() {
  const { missing } = await backend.keeping();
  const { file, unreadable } = await backend.exportHistory();
  downloadJson("knapp-history.json", file);
  const lacking = [
    missing && h("p", t("kept.missing", { count: missing })),
    unreadable && h("p", t("history.export_short", { count: unreadable })),
  ].flatMap((it) => it || []);
  if (lacking.length) openDialog(t("history.export"), ...lacking);
}

/** @param {HistoryFile | undefined} file */
async function importFile(file) {
  if (file?.format !== "knapp-history" || !Array.isArray(file.games))
    return toast(t("history.not_a_history"));
  const { added, learned, damaged, damagedCount } = await backend.importHistory(file);
  const also = learned ? ` ${t("history.imported_learned")}` : "";
  const summary = t("history.imported", { count: added }) + also;
  if (!damagedCount) return toast(summary);
  openDialog(
    t("history.import"),
    h("p", summary),
    h("p.problem", t("history.left_out", { count: damagedCount })),
    h("ul.left-out", damaged.map(damagedItem)),
    damagedCount > damaged.length && h("p.quiet", "…"),
  );
}

/** @param {DamagedGame} damaged */
const damagedItem = ({ game, message }) =>
  h(
    "li",
    h("b", t("history.game_in_file", { number: game })),
    h("p.quiet", { lang: "en" }, message),
  );
