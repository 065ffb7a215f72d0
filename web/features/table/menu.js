import { backend } from "../../backend/index.js";
import { token } from "../../pieces/art.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon, iconButton, menuItem } from "../../ui/icons.js";
import { attempt } from "../../ui/notices.js";
import { more } from "../../ui/page.js";
import { askForRoll } from "./waiting.js";

/** @typedef {(close: () => void) => HTMLElement[]} Switches what a phase adds at the top */

/** @type {(table: LiveTable, switches?: Switches) => HTMLElement} */
export const menuButton = (table, switches = () => []) =>
  iconButton("menu", t("nav.menu"), () => showMenu(table, switches));

/** @param {LiveTable} table @param {Switches} switches */
function showMenu(table, switches) {
  const { view } = table;
  /** @type {(name: import("../../ui/icons.js").IconName, label: string, action: () => Promise<unknown>) => HTMLElement} */
  const item = (name, label, action) => {
    const onclick = attempt(async () => {
      dialog.close();
      await action();
    });
    return menuItem(name, label, onclick);
  };
  const own = view.seats.filter((seat) => seat.mine);
  const names = async () => {
    const { nameField } = await import("./name-field.js");
    return own.map((seat) => {
      const field = nameField(table, seat.colour);
      field.update(seat.name);
      return h("div.seat", token(seat.colour), field.element);
    });
  };
  const claim =
    view.seats.some((seat) => seat.may_claim) &&
    item("undo", t("claim.menu"), async () => (await import("./claims.js")).askForSeat(table));
  const rare = [
    view.phase !== "lobby" &&
      item("dice", t("rolls.title"), async () =>
        (await import("./rolls/list.js")).showRolls(table.view),
      ),
    own.length > 0 &&
      item("pen", t("menu.rename"), async () => openDialog(t("menu.rename"), await names())),
    view.member &&
      backend.server &&
      item("phone", t("transfer.title"), async () =>
        (await import("../devices/offer.js")).offerLink(
          // A lobby on this device is no game yet, and does not travel.
          table.reachable || view.phase !== "lobby" ? view.code : undefined,
        ),
      ),
    own.length > 0 && claim,
    view.member &&
      view.phase === "playing" &&
      item("close", t("games.leave"), async () => {
        if (await (await import("./leave.js")).leaveGame(view.code)) location.hash = "#/";
      }),
  ].filter(Boolean);
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    t("nav.menu"),
    switches(() => dialog.close()),
    h(
      "div.menu",
      view.correctable.map((round) =>
        item("pen", t("roll.correct_round", { round }), () => askForRoll(table, round)),
      ),
      // Whoever has lost their seat is here for this.
      own.length === 0 && claim,
      view.match &&
        h("a.menu-item", { href: `#/match/${view.match}` }, icon("trophy"), t("games.match")),
      table.reachable &&
        !view.match &&
        item("friends", t("menu.link"), async () =>
          openDialog(
            t("menu.link"),
            (await import("../share/invite.js")).createInvite(view.code).element,
          ),
        ),
      item("settings", t("settings.title"), async () =>
        (await import("../settings/dialog.js")).showSettings(),
      ),
      h("a.menu-item", { href: "#/" }, icon("home"), t("nav.home")),
      rare.length === 1 && rare[0],
    ),
    rare.length > 1 && more(h("div.menu", rare)),
  );
}
