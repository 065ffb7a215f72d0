// What the host can set in the lobby. Guests see what has been turned on.

import { h, render } from "../../../ui/dom.js";
import { t } from "../../../ui/i18n.js";
import { icon } from "../../../ui/icons.js";
import { report } from "../../../ui/notices.js";
import { toggle } from "../../../ui/page.js";
import { offerToMatchPad } from "../../layout/own.js";

/** @type {(table: LiveTable) => Component<View>} */
export function createOptions(table) {
  const element = h("div");
  const here = location.hash.slice(2);
  let realDice = false;

  /** @param {View} view @param {boolean} several */
  const forHost = (view, several) => [
    toggle(t("roll.option"), view.real_dice, (on) => table.setRealDice(on).catch(report)),
    several &&
      toggle(t("coach.for_all"), view.help_for_all, (on) => table.allowHelp(on).catch(report)),
    h(
      "div.menu",
      h("a.menu-item", { href: `#/layout/own/${here}` }, icon("grid"), t("layout.title")),
    ),
  ];

  /** @param {View} view */
  const forGuest = (view) => [
    view.real_dice && h("p.quiet", t("roll.on")),
    view.help_for_all && h("p.quiet", t("coach.on_for_all")),
  ];

  /** @param {View} view */
  function update(view) {
    const several = view.seats.filter((seat) => !seat.bot).length > 1;
    if (view.host) render(element, several, () => forHost(view, several));
    else render(element, [view.real_dice, view.help_for_all], () => forGuest(view));
    if (view.host && view.real_dice && !realDice) offerToMatchPad(here);
    realDice = view.real_dice;
  }

  return { element, update };
}
