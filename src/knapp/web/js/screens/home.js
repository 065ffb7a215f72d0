import { icon, iconButton, logo } from "../components/art.js";
import { createGameList } from "../components/game-list.js";
import { rulesButton } from "../components/page.js";
import { drawSheet } from "../components/sheet.js";
import { insist, request } from "../core/api.js";
import { today } from "../core/daily.js";
import { h, setText, whenVisible } from "../core/dom.js";
import { HOUSE_LAYOUT } from "../core/game.js";
import { LANGUAGES, language, list, t } from "../core/i18n.js";
import { newTable } from "../core/new-table.js";
import { attempt, errorText } from "../core/notices.js";
import { preference, setPreference } from "../core/preferences.js";

/** @type {import("../main.js").Screen} */
export default function homeScreen(signal) {
  const [best, daily] = [h("span.quiet"), h("span.quiet")];
  const games = createGameList(refresh);

  const problem = h("p.problem", { role: "alert", hidden: true });
  /** @param {unknown} error */
  const complain = (error) => {
    problem.hidden = false;
    setText(problem, errorText(error));
  };

  function refresh() {
    problem.hidden = true;
    insist("GET", "me").then((/** @type {Overview} */ me) => {
      games.update(me.under_way.filter((game) => game.seats.length > 0));
      setText(best, me.best ? t("home.best", me.best) : "");
    }, complain);
    insist("GET", `daily/${today()}`).then((/** @type {Daily} */ { first_try, streak }) => {
      const done =
        first_try?.phase === "finished" &&
        `✓ ${t("score.points", { count: first_try.seats[0].total })}`;
      setText(
        daily,
        [done, streak && `🔥 ${streak}`].filter(Boolean).join(" · ") || t("home.daily_hint"),
      );
    }, complain);
  }

  const settings = async () => (await import("../dialogs/settings.js")).showSettings();
  const transfer = attempt(async () => (await import("../dialogs/transfer.js")).offerTransfer());
  whenVisible(signal, refresh);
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
              () => newTable({ bots: preference("opponents") }),
              list(preference("opponents").map((bot) => t(`bot.${bot}`))),
            ),
            iconButton(
              "settings",
              t("home.choose_bots"),
              attempt(() => newTable({ bots: preference("opponents"), lobby: "bots" })),
            ),
          ),
          way("friends", "friends", () => newTable({ lobby: "" })),
          way("phone", "one_device", () => newTable({ lobby: "here" })),
        ),
        joinForm(),
        problem,
        games.element,
        h(
          "div.tiles",
          h(
            "button.tile",
            { onclick: attempt(playDaily) },
            icon("calendar"),
            h("span", h("b", t("home.daily")), daily),
          ),
          h(
            "a.tile",
            { href: "#/history" },
            icon("chart"),
            h("span", h("b", t("history.title")), best),
          ),
        ),
        h("h2", t("home.box")),
        h(
          "div.tiles",
          tile("pen", t("pad.title"), "#/pad"),
          h(
            "button.tile",
            { onclick: attempt(() => newTable({ lobby: "dice", realDice: true })) },
            icon("dice"),
            h("span", h("b", t("home.real_dice"))),
          ),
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

/** @type {(picture: import("../components/art.js").IconName, name: string, action: () => Promise<void>, hint?: string) => HTMLElement} */
const way = (picture, name, action, hint = t(`home.${name}_hint`)) =>
  h(
    "button.way",
    { onclick: attempt(action), "data-way": name },
    h("span.badge", icon(picture)),
    h("span", h("b", t(`home.${name}`)), h("span", hint)),
    icon("next"),
  );

/** @type {(picture: import("../components/art.js").IconName, label: string, href: string) => HTMLElement} */
const tile = (picture, label, href) =>
  h("a.tile", { href }, icon(picture), h("span", h("b", label)));

async function playDaily() {
  const { code } = await request("POST", `daily/${today()}`, { name: preference("name") });
  location.hash = `#/t/${code}`;
}

function joinForm() {
  const problem = h("p.problem", { id: "code-problem", role: "alert" });
  const field = h("input", {
    "aria-label": t("invite.code"),
    "aria-describedby": "code-problem",
    placeholder: t("invite.code"),
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => setText(problem, ""),
  });
  const onsubmit = attempt(async () => {
    // A whole link may be pasted, too.
    const typed = field.value.replace(/^.*#\/t\/(\w+).*$/, "$1").replace(/[^a-z0-9]/gi, "");
    if (typed.length !== 8) return setText(problem, t("home.code_length"));
    try {
      location.hash = `#/t/${(await request("GET", `tables/${typed}`)).code}`;
    } catch (error) {
      setText(problem, errorText(error));
    }
  });
  return h(
    "form.join",
    { onsubmit },
    field,
    h("button.button", { type: "submit" }, t("home.join")),
    problem,
  );
}

function languageSwitch() {
  const options = Object.entries(LANGUAGES).map(([code, name]) =>
    h("option", { value: code, lang: code, selected: code === language() }, name),
  );
  const onchange = (/** @type {any} */ event) => setPreference("language", event.target.value);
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
