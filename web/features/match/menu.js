import { ROUNDS } from "../../rules/game.js";
import { confirmation, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { language, t } from "../../ui/i18n.js";
import { icon, iconButton, menuItem } from "../../ui/icons.js";
import { attempt } from "../../ui/notices.js";
import { toggle } from "../../ui/page.js";
import { showSettings } from "../settings/dialog.js";
import { createInvite } from "../share/invite.js";

/** @param {LiveMatch} match */
export const menuButton = (match) => iconButton("menu", t("nav.menu"), () => showMenu(match));

/** @param {LiveMatch} match */
function showMenu(match) {
  const { code, host, hidden, phase } = match.view;
  /** @type {(name: import("../../ui/icons.js").IconName, label: string, action: () => unknown) => HTMLElement} */
  const item = (name, label, action) =>
    menuItem(
      name,
      label,
      attempt(() => {
        dialog.close();
        return action();
      }),
    );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    t("nav.menu"),
    host && toggle(t("match.hide"), hidden, match.hideRanking),
    host && phase !== "finished" && toggle(t("sums.all"), match.view.own_sums, match.askForSums),
    h(
      "div.menu",
      item("friends", t("match.link"), () =>
        openDialog(t("match.link"), createInvite(code, "match").element),
      ),
      host && item("download", t("match.download"), () => downloadResults(match)),
      host && phase !== "finished" && item("flag", t("match.end"), () => endMatch(match)),
      item("settings", t("settings.title"), showSettings),
      h("a.menu-item", { href: "#/" }, icon("home"), t("nav.home")),
    ),
  );
}

/** @param {LiveMatch} match */
export async function endMatch(match) {
  const count = match.view.standings.filter((it) => !it.left && it.rounds < ROUNDS).length;
  const text = [t("match.end_text"), count ? t("match.unfinished", { count }) : ""].join(" ");
  if (await confirmation(t("match.end"), text, t("match.end"))) await match.end();
}

/** A spreadsheet follows the system's way with numbers, whatever language this page is in. @param {LiveMatch} match */
export async function downloadResults(match) {
  const separator = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  download(`knapp-${match.view.code}.csv`, await match.results(language(), separator));
}
