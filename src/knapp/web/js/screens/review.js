// The review of a finished table, or of a record opened from a file.

import { iconButton, symbol } from "../components/art.js";
import { choice, notice, topBar } from "../components/page.js";
import { insist } from "../core/api.js";
import { nameSeats } from "../core/bots.js";
import { h, render } from "../core/dom.js";
import { downloadJson } from "../core/files.js";
import { ROUNDS } from "../core/game.js";
import { decimal, t } from "../core/i18n.js";
import { attempt, errorText } from "../core/notices.js";
import { preference } from "../core/preferences.js";
import { drawChart } from "../review/chart.js";
import { headline } from "../review/headline.js";
import { openedRecord } from "../review/open-record.js";
import { tryAgain } from "../review/retry.js";
import { createStepper } from "../review/stepper.js";
import { reasonText } from "../review/wording.js";

/** @type {import("../main.js").Screen} */
export default function reviewScreen(signal, code = "") {
  const path = `tables/${encodeURIComponent(code)}`;
  const save = attempt(async () =>
    downloadJson(`knapp-${code}.json`, await insist("GET", `${path}/record`)),
  );
  const body = h("div.stack", h("p.centred.quiet", { role: "status" }, t("review.thinking")));
  const bar = topBar(t("review.title"));
  const page = h("div.page.review", bar, body);
  if (code) {
    bar.append(iconButton("download", t("review.download"), save));
    bar.querySelector("a")?.setAttribute("href", `#/t/${code}`);
    bar.querySelector("a")?.setAttribute("aria-label", t("results.title"));
  }

  async function load() {
    if (!code) {
      /** @type {Review} */
      const review = await insist("POST", "reviews", openedRecord());
      return {
        review,
        own: Math.max(
          review.players.findIndex(({ name }) => name === preference("name")),
          0,
        ),
      };
    }
    /** @type {[Review, View]} */
    const [review, view] = await Promise.all([
      insist("GET", `${path}/review`),
      insist("GET", path),
    ]);
    nameSeats(view.seats);
    view.seats.forEach((seat, at) => {
      review.players[at].name = seat.name;
    });
    return {
      review,
      own: Math.max(
        view.seats.findIndex((seat) => seat.mine),
        0,
      ),
    };
  }

  load().then(
    ({ review, own }) => body.replaceChildren(...showReview(review, own, signal)),
    (error) =>
      page.replaceWith(
        notice(
          code || error.status !== 422 ? errorText(error) : t("review.not_a_record"),
          h("p.quiet", { lang: "en" }, code ? "" : error.detail),
        ),
      ),
  );
  return page;
}

/** @type {(review: Review, own: number, signal: AbortSignal) => HTMLElement[]} */
function showReview({ layout, players }, own, signal) {
  let player = players[own];
  let round = 1;
  const count = player.rounds.length;
  if (!count) return [h("p.centred", t("review.no_rounds"))];
  const [top, chart, costly] = [h("div"), h("div"), h("section.stack")];
  const stepper = createStepper(layout, (by) => show(round + by));

  /** @param {number} wanted */
  function show(wanted) {
    round = Math.min(Math.max(wanted, 1), count);
    stepper.update({ player, round });
    render(top, player.colour, () => headline(player));
    render(costly, player.colour, costliest);
    const lines = [...players.filter((other) => other !== player), player].map((one) => ({
      values: [one.par, ...one.rounds.map((played) => played.expected)],
      colour: one.colour,
      faint: one !== player,
    }));
    chart.replaceChildren(
      drawChart({
        label: t("review.chart_label", { from: decimal(player.par), to: decimal(player.expected) }),
        lines,
        places: ROUNDS + 1,
        ticks: [1, 5, 10, 15, 20, 25].map((tick) => [tick, tick]),
        dots: player.costliest.map((retry) => retry.round),
        cursor: round,
        onPick: show,
      }),
    );
  }

  function costliest() {
    const cards = player.costliest.map((retry) => {
      const { lost, reason } = player.rounds[retry.round - 1];
      const reveal = () => {
        show(retry.round);
        stepper.element.scrollIntoView({ block: "nearest" });
      };
      return h(
        "article.card.stack.costly",
        h("h3", t("review.cost", { round: retry.round, points: decimal(lost) })),
        h("p", reason && reasonText(reason)),
        h(
          "div.row",
          h("button.button", { onclick: reveal }, t("review.show")),
          h(
            "button.button.primary",
            { onclick: () => tryAgain(layout, player, retry) },
            t("review.retry"),
          ),
        ),
      );
    });
    return [
      h("h2", t("review.costliest")),
      ...cards,
      !cards.length && h("p", t("review.flawless")),
    ];
  }

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const busy = event.target instanceof Element && event.target.closest("input, dialog");
    if (busy || event.altKey || event.metaKey) return;
    if (event.key === "ArrowLeft") show(round - 1);
    if (event.key === "ArrowRight") show(round + 1);
  };
  addEventListener("keydown", onKey, { signal });

  /** @type {[Colour, Element[]][]} */
  const options = players.map(({ colour, name }) => [
    colour,
    [symbol(colour), h("bdi", name || t(`player.${colour}`))],
  ]);
  const whose = choice(t("review.whose"), options, player.colour, (colour) => {
    player = players.find((one) => one.colour === colour) ?? player;
    show(round);
  });
  whose.hidden = players.length < 2;
  show(1);
  return [
    whose,
    h(
      "div.review-parts",
      top,
      costly,
      h("section.card.stack", h("h2", t("review.chart")), chart),
      stepper.element,
    ),
  ];
}
