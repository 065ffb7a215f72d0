// Getting a seat back in a browser that has no key: one asks, another player agrees.

import { symbol } from "../components/art.js";
import { h, render } from "../core/dom.js";
import { isMember } from "../core/game.js";
import { t } from "../core/i18n.js";
import { attempt, toast } from "../core/notices.js";
import { openDialog } from "../dialogs/dialog.js";

/** @typedef {import("./connection.js").Connection} Connection */

const SETTLING = 700;

/** @param {Connection} table */
export function askForSeat(table) {
  const ask = (/** @type {Seat} */ seat) =>
    attempt(async () => {
      dialog.close();
      await table.act("POST", `seats/${seat.colour}/claim`);
    });
  const seats = table.view.seats
    .filter((seat) => !seat.mine && !seat.bot)
    .map((seat) =>
      h("button.menu-item", { onclick: ask(seat) }, symbol(seat.colour), h("bdi", seat.name)),
    );
  const dialog = openDialog(t("claim.which"), h("p", t("claim.explain")), h("div.menu", seats));
}

/** For guests without a seat. @type {(table: Connection) => Component<View>} */
export function createClaimButton(table) {
  const element = h("button.button.plain", { onclick: () => askForSeat(table) }, t("claim.ask"));
  return {
    element,
    update(view) {
      element.hidden = view.seats.length === 0 || isMember(view);
    },
  };
}

/** A request, for both sides. It stays clear of the main button. @type {(table: Connection) => Component<View>} */
export function createClaimBanner(table) {
  const element = h("div.banner", { "aria-live": "polite" });
  /** @type {Seat | undefined} */
  let wanted;

  /** @param {Seat} seat @param {number} id @param {boolean} mine */
  function request(seat, id, mine) {
    const shownAt = performance.now();
    /** @type {(label: string, grant: boolean) => HTMLElement} */
    const answer = (label, grant) => {
      const onclick = attempt(async () => {
        // A finger already on its way down was aiming at something else.
        if (performance.now() - shownAt < SETTLING) return;
        wanted = undefined;
        await table.act("PUT", `claims/${id}`, { grant });
      });
      return h(grant ? "button.button.primary" : "button.button", { onclick }, label);
    };
    const slots = { name: seat.name, colour: t(`colour.${seat.colour}`) };
    if (mine) return [h("p", t("claim.waiting", slots)), answer(t("nav.cancel"), false)];
    return [
      h("p", t("claim.question", slots)),
      h("div.row", answer(t("claim.decline"), false), answer(t("claim.grant"), true)),
    ];
  }

  /** @param {View} view */
  function update(view) {
    const answered = view.seats.find((seat) => seat.colour === wanted?.colour && !seat.claim?.mine);
    if (answered && !answered.mine) toast(t("claim.declined"));
    wanted = view.seats.find((seat) => seat.claim?.mine);
    const seat = wanted ?? view.seats.find((seat) => seat.claim && isMember(view));
    const claim = view.phase === "finished" ? null : seat?.claim;
    render(element, claim, () => seat && claim && request(seat, claim.id, claim.mine));
  }

  return { element, update };
}
