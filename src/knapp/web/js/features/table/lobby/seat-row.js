// One colour in the lobby: free to take, one's own to name, or another player's.

import { token } from "../../../pieces/art.js";
import { ignoreSecondTap } from "../../../ui/browser.js";
import { h, set, setText } from "../../../ui/dom.js";
import { t } from "../../../ui/i18n.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { attempt, report } from "../../../ui/notices.js";
import { prefs } from "../../settings/preferences.js";
import { nameField } from "../name-field.js";

const LEVELS = ["easy", "medium", "hard", "champion"];

/** @type {(table: LiveTable, colour: Colour) => Component<View>} */
export function createSeatRow(table, colour) {
  const field = nameField(table, colour);
  const standardName = t(`player.${colour}`);
  let taking = false;

  /** @param {MouseEvent} tap */
  async function take(tap) {
    ignoreSecondTap(tap);
    const first = !table.view.seats.some((seat) => seat.mine);
    const known = first ? prefs.name.get() : "";
    if (first) prefs.colour.set(colour);
    // Phones open their keyboard only for a field that gets the focus within the tap.
    taking = true;
    field.element.value = known;
    update(table.view);
    if (!known) field.element.focus();
    try {
      await table.takeSeat(colour, { name: known || standardName });
      field.element.dispatchEvent(new Event("change"));
    } finally {
      taking = false;
      update(table.view);
    }
  }

  const offer = h("span");
  const free = h(
    "button.take",
    { onclick: attempt(take) },
    h("span", h("b", standardName), offer),
    icon("plus"),
  );
  const seatBot = (/** @type {Level} */ bot) => table.takeSeat(colour, { bot });
  const addBot = iconButton(
    "bot",
    t("lobby.add_bot", { colour: t(`colour.${colour}`) }),
    attempt((tap) => {
      ignoreSecondTap(tap);
      return seatBot("medium");
    }),
  );
  const level = h(
    "select",
    {
      "aria-label": t("lobby.level", { colour: t(`colour.${colour}`) }),
      onchange: (event) => seatBot(event.target.value).catch(report),
    },
    LEVELS.map((bot) => h("option", { value: bot }, `${t("lobby.bot")}: ${t(`bot.${bot}`)}`)),
  );
  const name = h("bdi.name");
  const remove = iconButton(
    "close",
    t("lobby.free", { colour: t(`colour.${colour}`) }),
    attempt(() => table.freeSeat(colour)),
  );
  const element = h(
    "li.seat",
    { "data-colour": colour },
    token(colour),
    free,
    addBot,
    field.element,
    level,
    name,
    remove,
  );

  /** @param {View} view */
  function update(view) {
    const seat = view.seats.find((seat) => seat.colour === colour);
    const mine = seat ? seat.mine : taking;
    set(element, { "data-taken": Boolean(seat) || taking });
    free.hidden = Boolean(seat) || taking;
    field.element.hidden = !mine;
    addBot.hidden = free.hidden || !view.member;
    level.hidden = !view.member || !LEVELS.includes(seat?.bot ?? "");
    level.value = seat?.bot ?? "";
    name.hidden = !seat || mine || !level.hidden;
    remove.hidden = !seat?.may_free;
    setText(offer, t(view.seats.some((seat) => seat.mine) ? "lobby.add_here" : "lobby.take"));
    setText(name, seat?.name ?? "");
    if (seat?.mine) field.update(seat.name);
  }

  return { element, update };
}
