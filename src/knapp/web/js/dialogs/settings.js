import { choice, toggle } from "../components/page.js";
import { LANGUAGES, language, loadLanguage, t } from "../core/i18n.js";
import { preference, setPreference } from "../core/preferences.js";
import { openDialog } from "./dialog.js";

export function showSettings() {
  /** @param {string} code */
  async function switchLanguage(code) {
    setPreference("language", code);
    await loadLanguage();
    dialog.close();
    showSettings().querySelector("input:checked")?.closest("input")?.focus();
  }
  /** @type {[string, string][]} */
  const themes = ["auto", "light", "dark"].map((theme) => [theme, t(`theme.${theme}`)]);
  const dialog = openDialog(
    t("settings.title"),
    choice(t("settings.language"), Object.entries(LANGUAGES), language(), switchLanguage),
    choice(t("settings.theme"), themes, preference("theme"), (to) => setPreference("theme", to)),
    toggle(t("settings.sums"), preference("showSums"), (on) => setPreference("showSums", on)),
    toggle(t("settings.prompts"), !preference("taught"), (on) => setPreference("taught", !on)),
  );
  return dialog;
}
