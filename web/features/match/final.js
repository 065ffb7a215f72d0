// The end of a match: the podium, the coach's findings, the ranking, and every sheet.

import { sound } from "../../pieces/sound.js";
import { confetti } from "../../pieces/standings.js";
import { ROUNDS } from "../../rules/game.js";
import { h, render } from "../../ui/dom.js";
import { list, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { attempt, errorText } from "../../ui/notices.js";
import { topBar } from "../../ui/page.js";
import { mayMove } from "../../ui/sequence.js";
import { backToClub } from "../club/tile.js";
import { debrief } from "./debrief.js";
import { downloadResults, menuButton } from "./menu.js";
import { nameOf, sheetWithSum } from "./player.js";
import { createRanking } from "./ranking.js";
import { placeText } from "./rows.js";

const STEPS = 3;
const SHEETS_AT_A_TIME = 12;
/** When the style sheet lets the winner rise. */
const WINNER_AT = 1600;

/** @type {(setting: import("./screen.js").Setting) => Component<MatchView>} */
export function createFinal({ match, signal, justEnded }) {
  const [top, findings, sheets] = [h("section.stack"), h("div.findings"), h("section.stack")];
  const ranking = createRanking(match);
  const element = h(
    "div.page.match.final",
    topBar(t("results.title"), menuButton(match)),
    h("div.stage", top, ranking.element),
    findings,
    sheets,
  );
  const toClub = match.view.club && backToClub(signal, match.view.club);
  let unveiled = !justEnded && !match.view.hidden;

  /** @param {MatchView} view */
  function headline({ hidden, host, standings, entry }) {
    const own = standings.find((it) => it.mine);
    const reveal = attempt(() => match.hideRanking(false));
    const save = attempt(() => downloadResults(match));
    const played = standings.some((it) => it.rounds);
    const staged = played && !hidden && !unveiled;
    if (staged) setTimeout(() => signal.aborted || sound("ending"), mayMove() ? WINNER_AT : 0);
    unveiled ||= staged;
    return [
      hidden || !played ? h("h2.centred", t("error.match_over")) : podium(standings, staged),
      played &&
        own &&
        h(
          "p.centred.lead",
          [
            own.place && placeText(own.place, standings.length),
            t("score.points", { count: Number(own.total) }),
          ]
            .filter(Boolean)
            .join(" · "),
        ),
      host && hidden && h("button.button.primary.large", { onclick: reveal }, t("match.reveal")),
      h(
        "div.row",
        entry &&
          own?.rounds === ROUNDS &&
          h("a.button", { href: `#/review/${entry}` }, icon("chart"), t("review.title")),
        host && h("button.button", { onclick: save }, icon("download"), t("match.download")),
      ),
      toClub,
    ];
  }

  /** @param {MatchView} view */
  function update(view) {
    const { hidden, host, standings, may_see_sheets } = view;
    render(top, [hidden, host, standings], () => headline(view));
    render(findings, standings.length, () => standings.some((it) => it.rounds) && debrief(match));
    render(
      sheets,
      may_see_sheets && standings,
      () => may_see_sheets && standings.length > 0 && everySheet(match),
    );
    for (const part of [ranking.element, sheets]) part.hidden = !standings.some((it) => it.rounds);
    ranking.update(view);
  }

  return { element, update };
}

/** @param {Standing[]} ranked @param {boolean} staged */
function podium(ranked, staged) {
  const winners = ranked.filter((it) => it.place === 1).map(nameOf);
  const names =
    winners.length > STEPS ? t("wait.players", { count: winners.length }) : list(winners);
  const steps = ranked
    .slice(0, STEPS)
    .map((it) =>
      h(
        "li",
        { "data-place": it.place },
        h("bdi.name", nameOf(it)),
        h("b", it.total),
        h("span", it.place),
      ),
    );
  return h(
    "div.podium",
    { "data-staged": staged && mayMove() },
    h(
      "div.headline",
      confetti(),
      h("span.cup", icon("trophy")),
      h("h2", t("results.wins", { count: winners.length, names })),
    ),
    h("ol", steps),
  );
}

/** @param {LiveMatch} match */
function everySheet(match) {
  const { layout, standings } = match.view;
  const grid = h("div.every-sheet");
  const further = h("button.button", { hidden: true }, t("nav.more"));
  match.sheets().then(
    (sheets) => {
      const waiting = standings.flatMap((it) => {
        const drawn = sheets.find(({ number }) => number === it.number);
        return drawn
          ? () =>
              h(
                "section.card.stack",
                h("h3", h("span", `${it.place}.`), h("bdi.name", nameOf(it))),
                sheetWithSum(layout, drawn),
              )
          : [];
      });
      further.onclick = () => {
        grid.append(...waiting.splice(0, SHEETS_AT_A_TIME).map((draw) => draw()));
        further.hidden = !waiting.length;
      };
      further.click();
    },
    (error) => grid.append(h("p.problem", errorText(error))),
  );
  return [h("h2", t("match.sheets")), grid, further];
}
