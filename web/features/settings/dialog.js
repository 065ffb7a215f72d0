import { backend } from "../../backend/index.js";
import { soundOn } from "../../pieces/sound.js";
import { prefs } from "../../player/preferences.js";
import { openDialog } from "../../ui/dialog.js";
import { chosenLanguage, LANGUAGES, language, loadLanguage, t } from "../../ui/i18n.js";
import { choice, toggle } from "../../ui/page.js";
import { chosenTheme } from "../../ui/theme.js";
import { deviceList } from "../devices/list.js";
import { nameSetting } from "./name.js";

export function showSettings() {
  /** @param {string} code */
  async function switchLanguage(code) {
    chosenLanguage.set(code);
    await loadLanguage();
    dialog.close();
    showSettings().querySelector("input:checked")?.closest("input")?.focus();
  }
  /** @type {[string, string][]} */
  const themes = /** @type {const} */ (["auto", "light", "dark"]).map((theme) => [
    theme,
    t(`theme.${theme}`),
  ]);
  const dialog = openDialog(
    t("settings.title"),
    nameSetting(),
    choice(t("settings.language"), Object.entries(LANGUAGES), language(), switchLanguage),
    choice(t("settings.theme"), themes, chosenTheme.get(), chosenTheme.set),
    toggle(t("sums.setting"), prefs.ownSums.get(), prefs.ownSums.set),
    toggle(t("settings.sound"), soundOn.get(), soundOn.set),
    toggle(t("settings.one_tap"), prefs.oneTap.get(), prefs.oneTap.set),
    toggle(t("settings.sums"), prefs.showSums.get(), prefs.showSums.set),
    backend.server && deviceList(backend.server),
  );
  return dialog;
}
