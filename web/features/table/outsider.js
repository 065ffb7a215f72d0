// Tells a device that has no seat why that is, and what it can do.

import { COLOURS } from "../../rules/game.js";
import { h, render } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { iconButton } from "../../ui/icons.js";

/** @param {View} view */
function newsFor({ member, removed, phase, seats }) {
  // Claims have a banner of their own.
  const claiming = seats.some((seat) => seat.claim?.mine || seat.may_retake);
  if (member || claiming || phase === "finished") return "";
  if (phase === "playing") return t(removed ? "outsider.removed_watching" : "outsider.late");
  if (seats.length === COLOURS.length)
    return t(removed ? "outsider.removed_watching" : "outsider.full");
  return removed ? t("outsider.removed") : "";
}

/** @param {LiveTable} table @param {HTMLElement} banner @param {AbortSignal} signal */
export function watchOutsider(table, banner, signal) {
  let read = "";
  function update() {
    const news = newsFor(table.view);
    if (news !== read) read = "";
    const close = () => {
      read = news;
      update();
    };
    const unread = news !== read && news;
    render(banner, unread, () => {
      return unread && h("header", h("p", unread), iconButton("close", t("nav.close"), close));
    });
  }
  table.addEventListener("change", update, { signal });
  update();
}
