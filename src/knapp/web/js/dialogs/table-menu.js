import { icon, iconButton, token } from "../components/art.js";
import { toggle } from "../components/page.js";
import { h } from "../core/dom.js";
import { isMember } from "../core/game.js";
import { t } from "../core/i18n.js";
import { attempt } from "../core/notices.js";
import { preference, setPreference } from "../core/preferences.js";
import { askForSeat } from "../table/claims.js";

import { openDialog } from "./dialog.js";

/** @typedef {import("../table/connection.js").Connection} Connection */

/** @param {Connection} table */
export const menuButton = (table) => iconButton("menu", t("nav.menu"), () => showMenu(table));

/** @param {Connection} table */
function showMenu(table) {
  const { view } = table;
  /** @type {(name: import("../components/art.js").IconName, label: string, action: () => Promise<unknown>) => HTMLElement} */
  const item = (name, label, action) => {
    const onclick = attempt(async () => {
      dialog.close();
      await action();
    });
    return h("button.menu-item", { onclick }, icon(name), label);
  };
  const own = view.seats.filter((seat) => seat.mine);
  const names = async () => {
    const { nameField } = await import("../table/name-field.js");
    return own.map((seat) => {
      const field = nameField(table, seat.colour);
      field.update(seat.name);
      return h("div.seat", token(seat.colour), field.element);
    });
  };
  /** @param {Seat} seat */
  function tutorSwitch({ colour, name }) {
    const id = `${view.code}/${colour}`;
    const label = own.length > 1 ? `${name} · ${t("coach.tutor")}` : t("coach.tutor");
    return toggle(label, preference("tutored").includes(id), async (on) => {
      dialog.close();
      const agreed = on && (await (await import("../table/coach.js")).agreesToHelp(table));
      const others = preference("tutored").filter((other) => other !== id);
      setPreference("tutored", [...others, ...(agreed ? [id] : [])].slice(-20));
    });
  }
  const dialog = openDialog(
    t("nav.menu"),
    view.phase === "playing" && view.help && own.map(tutorSwitch),
    h(
      "div.menu",
      correctable(view).map((round) =>
        item("pen", t("roll.correct_round", { round }), async () =>
          (await import("./roll-entry.js")).enterRoll(table, round),
        ),
      ),
      view.phase !== "lobby" &&
        item("dice", t("rolls.title"), async () =>
          (await import("./rolls.js")).showRolls(table.view),
        ),
      item("friends", t("menu.link"), async () =>
        openDialog(
          t("menu.link"),
          (await import("../table/invite.js")).createInvite(view.code).element,
        ),
      ),
      own.length > 0 &&
        item("pen", t("menu.rename"), async () => openDialog(t("menu.rename"), await names())),
      isMember(view) &&
        item("phone", t("transfer.title"), async () =>
          (await import("./transfer.js")).offerTransfer(view.code),
        ),
      view.phase !== "finished" &&
        view.seats.some((seat) => !seat.mine && !seat.bot) &&
        item("undo", t("claim.menu"), async () => askForSeat(table)),
      item("settings", t("settings.title"), async () =>
        (await import("./settings.js")).showSettings(),
      ),
      h("a.menu-item", { href: "#/" }, icon("home"), t("nav.home")),
    ),
  );
}

/** With real dice: the open round, and the one just closed. @param {View} view */
function correctable(view) {
  if (!view.real_dice || !isMember(view) || view.rematch) return [];
  const closed = view.phase === "finished" ? view.round : view.round - 1;
  const rounds = view.dice ? [view.round, closed] : [closed];
  return rounds.filter((round) => round >= (view.correction?.round ?? 1));
}
