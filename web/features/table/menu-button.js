import { t } from "../../ui/i18n.js";
import { iconButton } from "../../ui/icons.js";
import { later } from "../../ui/later.js";
import { attempt } from "../../ui/notices.js";

/** @typedef {(close: () => void) => HTMLElement[]} Switches what a phase adds at the top */

/** @type {(table: LiveTable, switches?: Switches) => HTMLElement} */
export const menuButton = (table, switches = () => []) =>
  iconButton(
    "menu",
    t("nav.menu"),
    attempt(async () => (await later()).showMenu(table, switches)),
  );
