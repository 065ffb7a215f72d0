import { icon, symbol } from "../components/art.js";
import { gameMarks } from "../components/game-list.js";
import { rulesButton, topBar } from "../components/page.js";
import { rankLadder } from "../components/ranks.js";
import { drawSheet } from "../components/sheet.js";
import { confetti, standings } from "../components/standings.js";
import { insist, request } from "../core/api.js";
import { h, render, setText } from "../core/dom.js";
import { isMember } from "../core/game.js";
import { list, t } from "../core/i18n.js";
import { attempt, report } from "../core/notices.js";
import { menuButton } from "../dialogs/table-menu.js";
import { challengeButton, contenders, dailyCard, sideBySide } from "./same-dice.js";

/** @type {import("../screens/table.js").Phase} */
export function createResults(table) {
  const body = h("div.outcome");
  // A rematch from before this screen opened is history, not a call.
  const over = Boolean(table.view.rematch);
  const extras = h("div.stack");
  /** @type {Seat[]} */
  let rivals = [];
  const best = h("p.best");
  const label = h("span");
  const onclick = attempt(async () => {
    const { rematch } = table.view;
    const code = isMember(table.view)
      ? (await request("POST", `${table.path}/rematch`)).code
      : rematch;
    location.hash = `#/t/${code}`;
  });
  const again = h("button.button.primary.large.rematch", { onclick }, icon("again"), label);
  const element = h(
    "div.page.results",
    topBar(t("results.title"), rulesButton(), menuButton(table)),
    body,
    h(
      "footer.dock",
      h(
        "a.button.large.to-review",
        { href: `#/review/${table.view.code}` },
        icon("chart"),
        t("review.title"),
      ),
      again,
    ),
  );

  /** @param {View} view */
  function update(view) {
    const solo = view.seats.length === 1;
    const ranked = [...view.seats].sort((a, b) => Number(a.place) - Number(b.place));
    render(body, [ranked, rivals], () => [
      h(
        "div.stack",
        solo ? soloHeadline(ranked[0], best, gameMarks(view)) : standings(ranked),
        extras,
      ),
      h(
        "div.sheets",
        [...ranked, ...rivals].map((seat) => finalSheet(view.layout, seat)),
      ),
    ]);
    const called = isMember(view) && Boolean(view.rematch) && !over;
    if (called && view.seats.some((seat) => seat.mine))
      document.title = `● ${t("results.rematch_called")} · knapp`;
    else if (called) location.hash = `#/t/${view.rematch}`; // The screen in the middle follows.
    again.toggleAttribute("data-called", called);
    again.hidden = !isMember(view) && !view.rematch;
    setText(
      label,
      t(solo ? "results.again" : view.rematch ? "results.join_rematch" : "results.rematch"),
    );
  }

  const { code, seats, day, challenge } = table.view;
  if (day) extras.append(dailyCard(table.view));
  extras.append(
    ...seats.filter((seat) => seat.mine).map((seat) => challengeButton(table.view, seat)),
  );
  if (day || challenge) {
    contenders(table.view).then((found) => {
      rivals = found;
      extras.prepend(sideBySide([...seats, ...rivals]));
      update(table.view);
    }, report);
  }
  if (seats.length === 1 && seats[0].mine) {
    insist("GET", "me").then((/** @type {Overview} */ me) => {
      if (!me.best) return;
      const text = me.best.code === code ? t("results.new_best") : t("home.best", me.best);
      best.append(icon("trophy"), text);
    }, report);
  }
  return { element, update };
}

/** @type {(seat: Seat, best: HTMLElement, marks: HTMLElement[]) => HTMLElement} */
const soloHeadline = (seat, best, marks) =>
  h(
    "section.headline",
    confetti(),
    h("p.big-total", h("b", seat.score.total), t("results.points")),
    h("h2", t(`rank.${seat.rank}`)),
    marks,
    best,
    rankLadder(seat.score.total),
  );

/** @param {string[]} layout @param {Seat} seat */
function finalSheet(layout, seat) {
  const { link_points: links, extreme_points: extremes, total } = seat.score;
  const rounds = seat.stand_in_rounds;
  return h(
    "section.card.stack",
    h(
      "h3",
      symbol(seat.colour),
      h("bdi.name", seat.name),
      seat.helped && h("span.tag", t("mark.helped")),
    ),
    drawSheet({ layout, ...seat }),
    h("p.centred", t("score.sum", { links, extremes, total })),
    rounds.length > 0 &&
      h("p.quiet", t("results.stand_in", { count: rounds.length, rounds: list(spans(rounds)) })),
  );
}

/** 1, 2, 3, 7 becomes "1–3", "7". @param {number[]} rounds */
function spans(rounds) {
  const firsts = rounds.filter((round) => !rounds.includes(round - 1));
  const lasts = rounds.filter((round) => !rounds.includes(round + 1));
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}–${lasts[at]}`));
}
