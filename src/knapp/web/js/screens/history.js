// One's finished games, and taking them along or deleting them.

import { icon } from "../components/art.js";
import { gameMarks, gameTitle } from "../components/game-list.js";
import { topBar } from "../components/page.js";
import { insist, request } from "../core/api.js";
import { h, setText } from "../core/dom.js";
import { downloadJson, pickJson } from "../core/files.js";
import { decimal, longDate, t } from "../core/i18n.js";
import { attempt, errorText, report, toast } from "../core/notices.js";
import { confirmation, openDialog } from "../dialogs/dialog.js";
import { drawChart } from "../review/chart.js";
import { openRecord } from "../review/open-record.js";

const GAMES_A_REQUEST = 100;

/** @type {import("../main.js").Screen} */
export default function historyScreen(signal) {
  const [figures, games] = [h("dl.split.card", { hidden: true }), h("ul.games")];
  const trend = h("section.card.stack", { hidden: true });
  const empty = h("p.centred.quiet", { hidden: true }, t("history.empty"));
  const problem = h("p.problem", { role: "alert", hidden: true });
  /** Games that are missing from the list, but count when paging. */
  let unreadable = 0;
  const more = h(
    "button.button",
    { hidden: true, onclick: attempt(() => load(games.children.length + unreadable)) },
    t("history.more"),
  );

  /** @param {string} text */
  function warn(text) {
    problem.hidden = !text;
    setText(problem, text);
  }
  const reload = () => load(0).catch((error) => warn(errorText(error)));

  /** @param {number} skip */
  async function load(skip) {
    const [history, me] = await Promise.all([
      insist("GET", `me/history?skip=${skip}`),
      insist("GET", "me"),
    ]);
    /** @type {(label: string, value: string | number) => HTMLElement} */
    const figure = (label, value) => h("div", h("dt", label), h("dd", value));
    figures.hidden = false;
    figures.replaceChildren(
      figure(t("history.games"), history.count),
      figure(t("history.best"), me.best?.total ?? "–"),
      figure(t("history.mean"), history.mean === null ? "–" : decimal(history.mean)),
    );
    if (!skip) games.replaceChildren();
    games.append(...history.games.map(gameItem));
    empty.hidden = history.count > 0;
    unreadable = (skip ? unreadable : 0) + (history.unreadable ?? 0);
    warn(unreadable ? t("history.unreadable", { count: unreadable }) : "");
    more.hidden = games.children.length + unreadable >= history.count;
    if (!skip) loadTrend().catch(report);
  }

  async function loadTrend() {
    /** @type {{ code: string, finished_at: number, lost: number | null }[]} */
    const all = (await insist("GET", "me/history/trend")).games;
    const known = all.filter((game) => game.lost !== null);
    trend.hidden = known.length < 2;
    if (known.length)
      trend.replaceChildren(
        h("h2", t("history.trend")),
        trendChart(known),
        h("p.quiet", t("history.lower")),
      );
    if (known.length < all.length)
      setTimeout(() => signal.aborted || loadTrend().catch(report), 600);
  }

  const save = attempt(async () => {
    const file = await request("GET", "me/history/export", undefined, 120000);
    downloadJson("knapp-history.json", file);
    if (file.unreadable)
      openDialog(
        t("history.export"),
        h("p", t("history.export_short", { count: file.unreadable })),
      );
  });
  const restore = () =>
    pickJson(async (file) => {
      toast(await importHistory(file));
      reload();
    });
  const erase = attempt(async () => {
    if (!(await confirmation(t("history.delete"), t("history.delete_text"), t("history.delete"))))
      return;
    await request("DELETE", "me/history", undefined, 120000);
    await load(0);
  });
  /** @type {(picture: import("../components/art.js").IconName, label: string, onclick: (event: Event) => unknown) => HTMLElement} */
  const tool = (picture, label, onclick) =>
    h("button.menu-item", { onclick }, icon(picture), label);

  reload();
  return h(
    "div.page.history",
    topBar(t("history.title")),
    h(
      "div.narrow.stack",
      figures,
      problem,
      trend,
      empty,
      games,
      more,
      h(
        "div.card",
        h(
          "div.menu",
          tool("chart", t("history.open_record"), openRecord),
          tool("download", t("history.export"), save),
          tool("share", t("history.import"), restore),
          tool("bin", t("history.delete"), erase),
        ),
      ),
    ),
  );
}

/** @param {Summary} game */
function gameItem(game) {
  const own = game.seats.filter((seat) => seat.mine);
  const place =
    own.length === 1 && game.seats.length > 1 && t("history.place", { place: own[0].place ?? "" });
  const title = gameTitle(game);
  return h(
    "li",
    h(
      "b.total",
      own.length === 1 ? own[0].total : Math.max(...game.seats.map((seat) => seat.total)),
    ),
    h(
      "a",
      { href: `#/t/${game.code}` },
      h("b.name", title),
      h(
        "span.quiet",
        [longDate(new Date(1000 * Number(game.finished_at))), place].filter(Boolean).join(" · "),
        gameMarks(game),
      ),
    ),
    h(
      "a.icon-button",
      { href: `#/review/${game.code}`, "aria-label": `${t("review.title")}: ${title}` },
      icon("chart"),
    ),
  );
}

/** @param {{ code: string, finished_at: number, lost: number | null }[]} games */
function trendChart(games) {
  const values = games.map((game) => Number(game.lost));
  const ends = [...new Set([0, games.length - 1])];
  return drawChart({
    label: `${t("history.trend")}: ${values.map(decimal).join("; ")}`,
    lines: [{ values }],
    floor: 0,
    dots: [...values.keys()],
    ticks: ends.map((at) => [at, longDate(new Date(1000 * games[at].finished_at), false)]),
    onPick: (at) => location.assign(`#/review/${games[at].code}`),
  });
}

/** Sends it in parts, oldest first. @param {any} file @returns {Promise<string>} how it went */
async function importHistory(file) {
  if (file?.format !== "knapp-history" || !Array.isArray(file.games))
    return t("history.not_a_history");
  let count = 0;
  try {
    for (let end = file.games.length; end > 0; end -= GAMES_A_REQUEST) {
      const games = file.games.slice(Math.max(end - GAMES_A_REQUEST, 0), end);
      count += (await insist("POST", "me/history/import", { ...file, games })).added;
    }
  } catch (error) {
    const { status, detail } = /** @type {import("../core/api.js").ApiError} */ (error);
    return `${t("history.imported", { count })} ${status === 422 ? `${t("history.damaged")} (${detail})` : errorText(error)}`;
  }
  return t("history.imported", { count });
}
