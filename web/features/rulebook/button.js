// The ? button. The rules behind it are fetched when they are first asked for.

import { t } from "../../ui/i18n.js";
import { iconButton } from "../../ui/icons.js";
import { attempt, Refusal } from "../../ui/notices.js";
import { withStyles } from "../../ui/styles.js";

export function rulesButton() {
  const open = attempt(async () => {
    const loading = import("./dialog.js").catch(() => Promise.reject(new Refusal("offline")));
    const { showRules } = await withStyles(loading, "js/features/rulebook/rulebook.css");
    if (button.isConnected) showRules();
  });
  const button = iconButton("help", t("rules.title"), open);
  return button;
}
