import { backend } from "../../backend/index.js";
import { dayText } from "../../pieces/labels.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { report } from "../../ui/notices.js";
import { shareButtons } from "../share/links.js";

const SQUARES = { best: "🟩", good: "🟩", slip: "🟨", mistake: "🟥" };

/** The streak, and a text to share that gives away no roll and no cell. @param {View} view @param {string} day */
export function dailyCard({ code, replay, seats: [seat] }, day) {
  const date = dayText(day);
  const card = h("section.card.stack.centred", h("h3", `${t("home.daily")} · ${date}`));
  if (replay) card.append(h("p.quiet", t("daily.not_first")));
  if (replay || !seat.mine) return card;
  /** @type {(streak: number, review: Review | null) => void} */
  const fill = (streak, review) => {
    const squares = review?.players[0].rounds.map((round) => SQUARES[round.verdict]);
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
      ...(squares ? [0, 5, 10, 15, 20].map((at) => squares.slice(at, at + 5).join("")) : []),
    ];
    card.append(
      h("p.share-text", lines.join("\n")),
      h("p.quiet", { hidden: !squares }, t("daily.squares")),
      shareButtons(lines.join("\n"), t("daily.copy")),
    );
  };
  Promise.all([backend.daily(day), backend.review(code).catch(() => null)]).then(
    ([{ streak }, review]) => fill(streak, review),
    report,
  );
  return card;
}
