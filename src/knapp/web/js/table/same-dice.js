// After a game: passing its dice on, and seeing what others made of them.

import { icon } from "../components/art.js";
import { linkPanel, shareButtons } from "../components/share.js";
import { insist, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { longDate, t } from "../core/i18n.js";
import { attempt, report } from "../core/notices.js";
import { openDialog } from "../dialogs/dialog.js";

const SQUARES = { best: "🟩", good: "🟩", slip: "🟨", mistake: "🟥" };

/** @type {(view: View, seat: Seat) => HTMLElement} */
export function challengeButton(view, seat) {
  const onclick = attempt(async () => {
    const { token } = await request("POST", `tables/${view.code}/challenges/${seat.colour}`);
    const text = t("challenge.explain", { total: seat.score.total });
    openDialog(t("challenge.offer"), h("p", text), await linkPanel(`challenge/${token}`));
  });
  const several = view.seats.filter((other) => other.mine).length > 1;
  return h(
    "button.button",
    { onclick },
    icon("flag"),
    several ? `${seat.name}: ${t("challenge.offer")}` : t("challenge.offer"),
  );
}

/** The streak, and a text to share that gives away no roll and no cell. @param {View} view */
export function dailyCard({ code, day, replay, seats: [seat] }) {
  const date = longDate(new Date(`${day}T12:00`));
  const card = h("section.card.stack.centred", h("h3", `${t("home.daily")} · ${date}`));
  if (replay) card.append(h("p.quiet", t("daily.not_first")));
  if (replay || !seat.mine) return card;
  /** @type {(parts: [Daily, Review]) => void} */
  const fill = ([{ streak }, review]) => {
    const squares = review.players[0].rounds.map((round) => SQUARES[round.verdict]);
    const lines = [
      `knapp · ${date}`,
      [
        t("score.points", { count: seat.score.total }),
        t(`rank.${seat.rank}`),
        seat.helped && t("mark.helped"),
      ]
        .filter(Boolean)
        .join(" · "),
      `🔥 ${t("daily.streak", { count: streak })}`,
      ...[0, 5, 10, 15, 20].map((start) => squares.slice(start, start + 5).join("")),
    ];
    card.append(
      h("p.share-text", lines.join("\n")),
      h("p.quiet", t("daily.squares")),
      shareButtons(lines.join("\n"), t("daily.copy")),
    );
  };
  Promise.all([insist("GET", `daily/${day}`), insist("GET", `tables/${code}/review`)]).then(
    fill,
    report,
  );
  return card;
}

/** @param {View} view @returns {Promise<Seat[]>} the sender and the champion, as seats */
export async function contenders(view) {
  /** @type {{ who: string, name: string, sheet: Rows, score: Score }[]} */
  const found = await insist("GET", `tables/${view.code}/comparison`);
  return found.map(({ who, name, sheet, score }) => ({
    ...view.seats[0],
    name: who === "champion" ? t("bot.champion") : name || t("challenge.sender"),
    sheet,
    score,
    mine: false,
    helped: false,
    last: null,
  }));
}

/** @param {Seat[]} seats */
export function sideBySide(seats) {
  const most = Math.max(...seats.map((seat) => seat.score.total), 1);
  const rows = seats.map(({ name, score, mine }) =>
    h(
      "li",
      { "--share": score.total / most, "data-mine": mine },
      h("bdi.name", mine ? t("challenge.you") : name),
      h("i"),
      h("b", score.total),
    ),
  );
  return h("section.card.stack", h("h3", t("challenge.same_dice")), h("ul.race", rows));
}
