// Getting a seat back in a browser that has no key: one asks, another player agrees.

import { symbol } from "../components/art.js";
import { h, render } from "../core/dom.js";
import { isMember } from "../core/game.js";
import { t } from "../core/i18n.js";
import { attempt, report } from "../core/notices.js";
import { confirmation, openDialog } from "../dialogs/dialog.js";

/** @typedef {import("./connection.js").Connection} Connection */

/** For those without a seat. @type {(table: Connection) => Component<View>} */
export function createClaimButton(table) {
  const element = h("div.claim.centred", { "aria-live": "polite" });

  function choose() {
    const ask = (/** @type {Seat} */ seat) =>
      attempt(async () => {
        dialog.close();
        await table.act("POST", `seats/${seat.colour}/claim`);
      });
    const seats = table.view.seats.map((seat) =>
      h("button.menu-item", { onclick: ask(seat) }, symbol(seat.colour), h("bdi", seat.name)),
    );
    const dialog = openDialog(t("claim.which"), h("p", t("claim.explain")), h("div.menu", seats));
  }

  /** @param {View} view */
  function update(view) {
    const asked = view.seats.find((seat) => seat.claim?.mine);
    element.hidden = view.seats.length === 0 || view.seats.some((seat) => seat.mine);
    const withdraw = () => table.act("PUT", `claims/${asked?.claim?.id}`, { grant: false });
    render(element, asked?.claim, () =>
      asked
        ? [
            h("p", t("claim.waiting", { name: asked.name })),
            h("button.button", { onclick: attempt(withdraw) }, t("nav.cancel")),
          ]
        : h("button.button.plain", { onclick: choose }, t("claim.ask")),
    );
  }

  return { element, update };
}

/** Puts each request to those at the table, once. @type {(table: Connection) => void} */
export function answerClaims(table) {
  /** @type {{ id: number, answered: AbortController } | null} */
  let asking = null;
  const seen = new Set();

  table.addEventListener("change", async () => {
    const open = table.view.seats.filter((seat) => seat.claim && !seat.claim.mine);
    if (asking && !open.some((seat) => seat.claim?.id === asking?.id)) asking.answered.abort();
    const seat = open.find((seat) => !seen.has(seat.claim?.id));
    if (asking || !seat?.claim || !isMember(table.view)) return;
    const { id } = seat.claim;
    const answered = new AbortController();
    asking = { id, answered };
    seen.add(id);
    const text = t("claim.question", { name: seat.name, colour: t(`colour.${seat.colour}`) });
    const grant = await confirmation(t("claim.title"), text, t("claim.grant"), answered.signal);
    asking = null;
    if (!answered.signal.aborted) table.act("PUT", `claims/${id}`, { grant }).catch(report);
  });
}
