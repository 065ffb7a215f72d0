// One's finished games, and taking them along or deleting them.

import { backend } from "../../backend/index.js";
import { gameMarks } from "../../pieces/labels.js";
import { h, setText } from "../../ui/dom.js";
import { decimal, longDate, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { attempt, errorText } from "../../ui/notices.js";
import { topBar } from "../../ui/page.js";
import { titleWithDay } from "../daily/entry.js";
import { createKeeping } from "./keeping.js";
import { createLevel } from "./level.js";
import { historyTools } from "./tools.js";

const PAGE = 20;

/** @type {ScreenMaker} */
export function historyScreen(signal) {
  const [figures, games] = [h("dl.split.card", { hidden: true }), h("ul.games")];
  const level = createLevel(signal);
  const empty = h("p.centred.quiet", { hidden: true }, t("history.empty"));
  const problem = h("p.problem", { role: "alert", hidden: true });
  let loads = 0;
  const earlier = h(
    "button.button",
    { hidden: true, onclick: attempt(loadEarlier) },
    t("history.more"),
  );
  const reload = () => load().catch((error) => signal.aborted || warn(errorText(error)));
  const [tools, keeping] = [historyTools(reload), createKeeping(signal, reload)];

  /** @param {string} text */
  function warn(text) {
    problem.hidden = !text;
    setText(problem, text);
  }

  /** All at once, so that Back finds every row where it was. */
  async function load() {
    const rows = Math.max(history.state?.rows ?? 0, games.children.length, PAGE);
    const of = ++loads;
    const [past, me] = await Promise.all([
      backend.history(0, rows),
      backend.overview(),
      level.load(),
      keeping.load(),
    ]);
    if (of !== loads) return;
    /** @type {(label: string, value: string | number) => HTMLElement} */
    const figure = (label, value) => h("div", h("dt", label), h("dd", value));
    figures.hidden = false;
    figures.replaceChildren(
      figure(t("history.games"), past.count),
      figure(t("history.best"), me.best?.total ?? "–"),
      figure(t("history.mean"), past.mean === null ? "–" : decimal(past.mean)),
    );
    games.replaceChildren(...past.games.map(gameItem));
    earlier.hidden = past.games.length >= past.count;
    // With no games, bringing some in is all that there is to do.
    if (empty.hidden !== past.count > 0) tools.open = !past.count;
    empty.hidden = past.count > 0;
    warn(past.unreadable ? t("history.unreadable", { count: past.unreadable }) : "");
  }

  async function loadEarlier() {
    const past = await backend.history(games.children.length, PAGE);
    if (signal.aborted) return;
    games.append(...past.games.map(gameItem));
    earlier.hidden = games.children.length >= past.count;
    history.replaceState({ ...history.state, rows: games.children.length }, "");
  }

  backend.watch(signal, reload);
  reload();
  return h(
    "div.page.history",
    topBar(t("history.title")),
    // Above the list, whose end may be a thousand games away.
    h(
      "div.narrow.stack",
      keeping.question,
      level.element,
      figures,
      keeping.line,
      problem,
      empty,
      h("div.card.tools", tools),
      games,
      earlier,
    ),
  );
}

/** @param {Summary} game */
function gameItem(game) {
  const own = game.seats.filter((seat) => seat.mine);
  const place =
    own.length === 1 && game.seats.length > 1 && t("history.place", { place: own[0].place ?? "" });
  const title = titleWithDay(game);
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
