// One's finished games, and taking them along or deleting them.

import { backend } from "../../backend/index.js";
import { drawChart } from "../../pieces/chart.js";
import { gameMarks, gameTitle } from "../../pieces/labels.js";
import { h, setText } from "../../ui/dom.js";
import { decimal, longDate, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { attempt, errorText, report } from "../../ui/notices.js";
import { topBar } from "../../ui/page.js";
import { historyTools } from "./tools.js";

/** @type {ScreenMaker} */
export default function historyScreen(signal) {
  const [figures, games] = [h("dl.split.card", { hidden: true }), h("ul.games")];
  const trend = h("section.card.stack", { hidden: true });
  const empty = h("p.centred.quiet", { hidden: true }, t("history.empty"));
  const problem = h("p.problem", { role: "alert", hidden: true });
  let loads = 0;
  const more = h(
    "button.button",
    { hidden: true, onclick: attempt(() => load(games.children.length)) },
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
    const [history, me] = await Promise.all([backend.history(skip), backend.overview()]);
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
    const { unreadable } = history;
    warn(unreadable ? t("history.unreadable", { count: unreadable }) : "");
    more.hidden = games.children.length >= history.count;
    if (!skip) loadTrend(++loads).catch(report);
  }

  /** Goes on until every loss is known, or the list has been loaded again. @param {number} of */
  async function loadTrend(of) {
    const all = await backend.trend();
    if (of !== loads || signal.aborted) return;
    const known = all.filter((game) => game.lost !== null);
    trend.hidden = known.length < 2;
    if (known.length)
      trend.replaceChildren(
        h("h2", t("history.trend")),
        trendChart(known),
        h("p.quiet", t("history.lower")),
      );
    if (known.length < all.length) setTimeout(() => loadTrend(of).catch(report), 200);
  }

  backend.watch(signal, reload);
  reload();
  return h(
    "div.page.history",
    topBar(t("history.title")),
    h("div.narrow.stack", figures, problem, trend, empty, games, more, historyTools(reload)),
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

/** @param {TrendPoint[]} games */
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
