import { backend } from "../../../backend/index.js";
import { symbol } from "../../../pieces/art.js";
import { gameMarks, sumText } from "../../../pieces/labels.js";
import { drawSheet } from "../../../pieces/sheet.js";
import { confetti, standings } from "../../../pieces/standings.js";
import { h, render } from "../../../ui/dom.js";
import { list, t } from "../../../ui/i18n.js";
import { icon } from "../../../ui/icons.js";
import { report } from "../../../ui/notices.js";
import { topBar } from "../../../ui/page.js";
import { challengeButton, contenders, replyButton, sideBySide } from "../../challenge/results.js";
import { backToClub } from "../../club/tile.js";
import { dailyCard } from "../../daily/card.js";
import { matchButton, stateOfMatch } from "../../match/entry.js";
import { rulesButton } from "../../rulebook/button.js";
import { menuButton } from "../menu-button.js";
import { showEnding } from "./ending.js";
import { rankLadder } from "./ladder.js";
import { createRematch } from "./rematch.js";

/** @type {import("../screen.js").Phase} */
export function createResults(table, signal, _mode, justEnded) {
  const body = h("div.outcome");
  const rematch = createRematch(table);
  const extras = h("div.stack");
  /** @type {Seat[]} */
  let rivals = [];
  const best = h("p.best");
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
      rematch.button,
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
        rematch.evening,
        extras,
      ),
      h(
        "div.sheets",
        [...ranked, ...rivals].map((seat) => finalSheet(view.layout, seat)),
      ),
    ]);
    rematch.update(view);
  }

  const { game_id, seats, day, challenge, match, club } = table.view;
  if (club) extras.prepend(backToClub(signal, club));
  if (challenge && seats[0].mine) extras.append(replyButton(table.view));
  if (day) extras.append(dailyCard(table.view, day));
  const offers = seats.filter((seat) => seat.mine).map((seat) => challengeButton(table.view, seat));
  if (!match) extras.append(...offers);
  else {
    const toMatch = matchButton(match);
    rematch.button.replaceWith(toMatch);
    stateOfMatch(match).then((state) => {
      if (state !== "open") extras.append(...offers);
      if (state === "gone") toMatch.replaceWith(rematch.button);
    });
  }
  if (day || challenge) {
    contenders(table.view).then((found) => {
      rivals = found;
      extras.prepend(sideBySide([...seats, ...rivals]));
      update(table.view);
    }, report);
  }
  async function showBest() {
    const [record, runnerUp] = await backend.bestGames();
    if (!record) return;
    const news = runnerUp ? "results.new_best" : "results.first_best";
    const text =
      justEnded && record.code === game_id ? t(news) : t("home.best", { total: record.total });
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
    h("h2", seat.rank && t(`rank.${seat.rank}`)),
    marks,
    best,
    rankLadder(seat.score.total),
  );

/** @param {string[]} layout @param {Seat} seat */
function finalSheet(layout, seat) {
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
    h("p.centred", sumText(seat.score)),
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
