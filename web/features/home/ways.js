// The four ways to start a game.

import { backend } from "../../backend/index.js";
import { prefs } from "../../player/preferences.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon, iconButton } from "../../ui/icons.js";
import { later } from "../../ui/later.js";
import { attempt } from "../../ui/notices.js";
import { newTable } from "../table/new-table.js";

export function ways() {
  const bots = prefs.opponents.get();
  const choose = attempt(() => newTable({ bots, lobby: "bots" }));
  return h(
    "div.ways",
    way("solo", "yellow", "dice", t("home.solo_hint"), () => newTable({ bots: [] })),
    h(
      "div.with-option",
      way("bots", "green", "bot", bots.map((bot) => t(`bot.${bot}`)).join(", "), () =>
        newTable({ bots }),
      ),
      iconButton("settings", t("home.choose_bots"), choose),
    ),
    way("friends", "red", "friends", t("home.friends_hint"), withFriends),
    way("one_device", "blue", "phone", t("home.one_device_hint"), () =>
      newTable({ lobby: "here" }),
    ),
  );
}

/**
 * @param {"solo" | "bots" | "friends" | "one_device"} name
 * @param {Colour} colour
 * @param {import("../../ui/icons.js").IconName} picture
 * @param {string} hint
 * @param {() => Promise<void>} action
 */
const way = (name, colour, picture, hint, action) =>
  h(
    "button.way",
    { onclick: attempt(action), "data-way": name, "data-colour": colour },
    h("span.badge", icon(picture)),
    h("b", t(`home.${name}`)),
    h("small.name", hint),
  );

async function withFriends() {
  if (backend.server) (await later()).showWaysTogether();
  else location.hash = "#/rolls";
}
