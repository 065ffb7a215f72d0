// The front page: what is waiting, then the ways to play, then the other places. It fits a phone,
// as the cover and the ways take whatever height the rest leaves.

import { backend } from "../../backend/index.js";
import { onNewDay } from "../../ui/days.js";
import { openDialog } from "../../ui/dialog.js";
import { h, render, setText, whenVisible } from "../../ui/dom.js";
import { chosenLanguage, LANGUAGES, language, t } from "../../ui/i18n.js";
import { icon, iconButton } from "../../ui/icons.js";
import { attempt, errorText, Refusal } from "../../ui/notices.js";
import { tile } from "../../ui/page.js";
import { withStyles } from "../../ui/styles.js";
import { createDailyEntry } from "../daily/entry.js";
import { installNotes, noteButton } from "../install/later.js";
import { rulesButton } from "../rulebook/button.js";
import { prefs } from "../settings/preferences.js";
import { cover } from "./cover.js";
import { joinForm } from "./join.js";
import { ways } from "./ways.js";

/** @type {ScreenMaker} */
export default function homeScreen(signal) {
  const [best, daily] = [h("span.quiet"), createDailyEntry()];
  const games = h("section.under-way", { hidden: true }, h("h2.visually-hidden", t("games.title")));
  /** A first visit has no games, and need not load it. @type {Promise<Component<Overview>> | undefined} */
  let list;
  const clubs = h("div.clubs");
  const problem = h("div.problem", { role: "alert" });
  const { advice, readiness } = installNotes(signal);

  /** @param {string | false} text @param {(tap?: any) => unknown} [open] */
  function warn(text, open = () => openDialog(t("home.note"), h("p", text))) {
    render(problem, text, () => text && noteButton("warning", text, open));
  }

  async function load() {
    const [me, todays, kept] = await Promise.all([
      backend.overview(),
      daily.refresh(),
      backend.keeping(),
    ]);
    const news =
      kept.server === "ask" || kept.server === "signed_off"
        ? kept.server
        : kept.full
          ? "full"
          : kept.forgotten && "forgotten";
    if (!backend.keepsAll()) warn(t("storage.not_kept"));
    else if (news) warn(t(`kept.${news}_note`), () => location.assign("#/history"));
    else if (prefs.guest.get()) warn(t("devices.guest"), settings);
    else warn(!backend.hasBots && t("error.no_engine"));
    setText(best, me.best ? t("home.best", { total: me.best.total }) : "");
    const underWay = me.under_way.filter((game) => game.seats.length && game.code !== todays);
    if (underWay.length || me.matches)
      list ??= withStyles(import("./game-list.js"), "js/features/home/game-list.css").then(
        (it) => it.createGameList(games, refresh),
        () => Promise.reject(new Refusal("offline")),
      );
    (await list)?.update({ ...me, under_way: underWay });
    const it = me.clubs && (await import("../club/tile.js").catch(() => null));
    render(clubs, me.clubs, () => me.clubs && it?.clubsTile(me.clubs));
  }

  function refresh() {
    load().catch((error) => signal.aborted || warn(errorText(error)));
  }

  const settings = attempt(async () => (await import("../settings/dialog.js")).showSettings());
  whenVisible(signal, refresh);
  onNewDay(signal, refresh);
  backend.watch(signal, refresh);
  refresh();
  return h(
    "div.page.home",
    h(
      "header.top-bar",
      languageSwitch(),
      rulesButton(),
      iconButton("settings", t("settings.title"), settings),
    ),
    cover(),
    h(
      "div.choices",
      h("div.notes", problem, advice),
      games,
      daily.element,
      ways(),
      backend.server && joinForm(backend.server),
      h(
        "div.places",
        clubs,
        tile("bulb", t("home.school"), "#/school"),
        tile("chart", t("history.title"), "#/history", best),
        tile("box", t("home.box"), async () => (await import("./box.js")).showBoxTools()),
      ),
    ),
    h("footer", readiness, h("p.quiet", t("credit"))),
  );
}

/** A globe needs no language. The list itself lies over it, unseen. */
function languageSwitch() {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language() }, name),
  );
  const onchange = (/** @type {any} */ event) => chosenLanguage.set(event.target.value);
  return h(
    "div.languages",
    h("select.language", { "aria-label": t("settings.language"), onchange }, options),
    h("span", { "aria-hidden": "true" }, icon("globe"), language().toUpperCase()),
  );
}
