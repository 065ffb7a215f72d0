import { backend } from "../../backend/index.js";
import { logo } from "../../pieces/art.js";
import { drawSheet } from "../../pieces/sheet.js";
import { HOUSE_LAYOUT } from "../../rules/game.js";
import { h, setText, whenVisible } from "../../ui/dom.js";
import { chosenLanguage, LANGUAGES, language, list, t } from "../../ui/i18n.js";
import { icon, iconButton } from "../../ui/icons.js";
import { attempt, errorText } from "../../ui/notices.js";
import { tile } from "../../ui/page.js";
import { createDailyTile } from "../daily/tile.js";
import { installNotes } from "../install/later.js";
import { rulesButton } from "../learn/rules.js";
import { prefs } from "../settings/preferences.js";
import { newTable } from "../table/new-table.js";
import { createGameList } from "./game-list.js";
import { joinForm } from "./join.js";

/** @type {ScreenMaker} */
export default function homeScreen(signal) {
  const [best, daily] = [h("span.quiet"), createDailyTile()];
  const games = createGameList(refresh);

  const problem = h("p.problem", { role: "alert", hidden: true });
  /** @param {unknown} error */
  const complain = (error) => {
    problem.hidden = false;
    setText(problem, errorText(error));
  };

  function refresh() {
    problem.hidden = backend.keepsAll() && backend.hasBots;
    setText(problem, t(backend.keepsAll() ? "error.no_engine" : "storage.not_kept"));
    backend.overview().then((me) => {
      games.update(me.under_way.filter((game) => game.seats.length > 0));
      setText(best, me.best ? t("home.best", { total: me.best.total }) : "");
    }, complain);
    daily.refresh().catch(complain);
  }

  const settings = async () => (await import("../settings/dialog.js")).showSettings();
  const transfer = attempt(async () => (await import("../transfer/offer.js")).offerTransfer());
  whenVisible(signal, refresh);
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
    h(
      "div.columns",
      h("div.hero", h("h1", logo()), h("p.lead", t("home.tagline")), showpiece()),
      h(
        "div.stack",
        h(
          "div.ways",
          way("dice", "solo", () => newTable({ bots: [] })),
          h(
            "div.with-option",
            way(
              "bot",
              "bots",
              () => newTable({ bots: prefs.opponents.get() }),
              list(prefs.opponents.get().map((bot) => t(`bot.${bot}`))),
            ),
            iconButton(
              "settings",
              t("home.choose_bots"),
              attempt(() => newTable({ bots: prefs.opponents.get(), lobby: "bots" })),
            ),
          ),
          way("friends", "friends", withFriends),
          way("phone", "one_device", () => newTable({ lobby: "here" })),
        ),
        backend.server && joinForm(),
        problem,
        games.element,
        h("div.tiles", daily.element, tile("chart", t("history.title"), "#/history", best)),
        installNotes(signal),
        h("h2", t("home.box")),
        h(
          "div.tiles",
          tile("pen", t("pad.title"), "#/pad"),
          tile("dice", t("home.real_dice"), () => newTable({ lobby: "dice", realDice: true })),
          tile("printer", t("print.title"), "#/print"),
          tile("grid", t("layout.title"), "#/layout"),
        ),
      ),
    ),
    h(
      "footer.centred",
      h("button.button.plain", { onclick: transfer }, t("transfer.title")),
      h("p.quiet", t("credit")),
    ),
  );
}

/** @type {(picture: import("../../ui/icons.js").IconName, name: string, action: () => Promise<void>, hint?: string) => HTMLElement} */
const way = (picture, name, action, hint = t(`home.${name}_hint`)) =>
  h(
    "button.way",
    { onclick: attempt(action), "data-way": name },
    h("span.badge", icon(picture)),
    h("span", h("b", t(`home.${name}`)), h("span", hint)),
    icon("next"),
  );

async function withFriends() {
  if (backend.server) await newTable({ lobby: "" });
  else location.hash = `#/rolls/${await backend.offerRolls(prefs.layout.get() ?? HOUSE_LAYOUT)}`;
}

function languageSwitch() {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language() }, name),
  );
  const onchange = (/** @type {any} */ event) => chosenLanguage.set(event.target.value);
  return h("select.language", { "aria-label": t("settings.language"), onchange }, options);
}

/** A game under way, as the cover picture on wide screens. */
function showpiece() {
  const _ = null;
  const sheet = [
    [_, 4, 3, _, _],
    [9, 5, 4, 5, _],
    [10, _, 5, _, _],
    [11, 12, _, _, 7],
    [_, _, _, _, _],
  ];
  const links = "B1C1 B2C2 C2D2 A4B4 A2A3 A3A4 B1B2 C1C2 C2C3"
    .split(" ")
    .map((pair) => [pair.slice(0, 2), pair.slice(2)]);
  const score = { links, row_points: [1, 3, 0, 1, 0], column_points: [3, 1, 3, 0, 0] };
  return h(
    "div.showpiece.card",
    { "aria-hidden": "true" },
    drawSheet({ layout: HOUSE_LAYOUT, sheet, score }),
  );
}
