import { backend } from "../../backend/index.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { tile } from "../../ui/page.js";
import { prefs } from "../settings/preferences.js";

/** The player's own date, as 2026-12-25. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - 60000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export function createDailyTile() {
  const note = h("span.quiet");

  async function play() {
    location.hash = `#/t/${await backend.playDaily(today(), prefs.name.get())}`;
  }

  async function refresh() {
    const { first_try, used, streak } = await backend.daily(today());
    const state =
      first_try?.phase === "finished"
        ? `✓ ${t("score.points", { count: first_try.seats[0].total })}`
        : used && !first_try && t("daily.used");
    setText(
      note,
      [state, streak && `🔥 ${streak}`].filter(Boolean).join(" · ") || t("home.daily_hint"),
    );
  }

  return { element: tile("calendar", t("home.daily"), play, note), refresh };
}
