import { backend } from "../../../backend/index.js";
import { symbol } from "../../../pieces/art.js";
import { gameMarks } from "../../../pieces/labels.js";
import { drawSheet } from "../../../pieces/sheet.js";
import { confetti, standings } from "../../../pieces/standings.js";
import { h, render, setText } from "../../../ui/dom.js";
import { list, t } from "../../../ui/i18n.js";
import { icon } from "../../../ui/icons.js";
import { attempt, report } from "../../../ui/notices.js";
import { topBar } from "../../../ui/page.js";
import { challengeButton, contenders, replyButton, sideBySide } from "../../challenge/results.js";
import { dailyCard } from "../../daily/card.js";
import { rulesButton } from "../../learn/rules.js";
import { menuButton } from "../menu.js";
import { showEnding } from "./ending.js";
import { rankLadder } from "./ladder.js";

/** @type {import("../screen.js").Phase} */
export default function createResults(table, signal, _mode, justEnded) {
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
    const code = table.view.member ? await backend.rematch(table.view.code) : rematch;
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
    const called = view.member && Boolean(view.rematch) && !over;
    if (called && view.seats.some((seat) => seat.mine))
      document.title = `● ${t("results.rematch_called")} · knapp`;
    else if (called) location.hash = `#/t/${view.rematch}`; // The screen in the middle follows.
    again.toggleAttribute("data-called", called);
    again.hidden = !view.member && !view.rematch;
    setText(
      label,
      t(solo ? "results.again" : view.rematch ? "results.join_rematch" : "results.rematch"),
    );
  }

  const { game_id, seats, day, challenge } = table.view;
  if (challenge && seats[0].mine) extras.append(replyButton(table.view));
  if (day) extras.append(dailyCard(table.view, day));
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
  async function showBest() {
    const record = (await backend.overview()).best;
    if (!record) return;
    const { code, total } = record;
    const text = code === game_id ? t("results.new_best") : t("home.best", { total });
    best.replaceChildren(icon("trophy"), text);
  }
  if (seats.length === 1 && seats[0].mine) {
    backend.watch(signal, () => showBest().catch(report));
    showBest().catch(report);
  }
  if (justEnded) showEnding(table.view, element, signal);
  return { element, update };
}

/** @type {(seat: Seat, best: HTMLElement, marks: ReturnType<typeof gameMarks>) => HTMLElement} */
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
