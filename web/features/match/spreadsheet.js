// A spreadsheet follows the system's way with numbers, which a browser can only guess.

import { openDialog } from "../../ui/dialog.js";
import { h, setText } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { language, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { attempt } from "../../ui/notices.js";
import { choice } from "../../ui/page.js";
import { preference } from "../../ui/preferences.js";

/** @param {LiveMatch} match */
export function offerResults(match) {
  /** @type {"," | ";"} */
  const guess = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  const separator = preference("separator", /** @type {"," | ";"} */ (guess));
  const note = h("p.quiet", { role: "status" }, t("match.separator_hint"));
  const onclick = attempt(async () => {
    setText(note, t("match.thinking"));
    const file = await match
      .results(language(), separator.get())
      .finally(() => setText(note, t("match.separator_hint")));
    download(`knapp-${match.view.code}.csv`, file);
    dialog.close();
  });
  const dialog = openDialog(
    t("match.download"),
    choice(
      t("match.separator"),
      [
        [",", t("match.comma")],
        [";", t("match.semicolon")],
      ],
      separator.get(),
      separator.set,
    ),
    note,
    h("button.button.primary.large", { onclick }, icon("download"), t("match.save")),
  );
}
