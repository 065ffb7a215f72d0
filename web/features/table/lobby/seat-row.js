// One colour in the lobby: free to take, one's own to name, or another player's.

import { token } from "../../../pieces/art.js";
import { botName } from "../../../pieces/labels.js";
import { prefs } from "../../../player/preferences.js";
import { LADDER } from "../../../rules/rivals.js";
import { confirmation } from "../../../ui/dialog.js";
import { h, set, setText } from "../../../ui/dom.js";
import { t } from "../../../ui/i18n.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { attempt } from "../../../ui/notices.js";
import { nameIsOpen, rememberName } from "../../settings/name.js";
import { nameField, restorePhonesName } from "../name-field.js";

/** @type {(table: LiveTable, colour: Colour) => Component<View>} */
export function createSeatRow(table, colour) {
  const field = nameField(table, colour);
  const standardName = t(`player.${colour}`);
  let taking = false;

  async function take() {
    const first = !table.view.seats.some((seat) => seat.mine);
    const known = first ? prefs.name.get() : "";
    const asking = first && table.reachable && nameIsOpen();
    if (first) prefs.colour.set(colour);
    else restorePhonesName(table);
    // Phones open their keyboard only for a field that gets the focus within the tap.
    taking = true;
    field.element.value = known;
    update(table.view);
    field.element.placeholder = t(asking ? "name.yours" : "lobby.name");
    if (asking || (!known && !(first && table.reachable))) field.element.focus();
    if (asking) field.element.addEventListener("blur", noteRefusal, { once: true });
    try {
      await table.takeSeat(colour, { name: known || standardName });
      field.element.dispatchEvent(new Event("change"));
    } finally {
      taking = false;
      update(table.view);
    }
  }

  /** To leave the field empty is to go without a name, unless the player was interrupted. */
  function noteRefusal() {
    const { phase, seats } = table.view;
    const seated = seats.some((seat) => seat.mine && seat.colour === colour);
    const chosen = seated && phase === "lobby" && document.hasFocus();
    if (chosen && nameIsOpen() && !field.element.value.trim()) rememberName("");
  }

  async function vacate() {
    const seat = table.view.seats.find((seat) => seat.colour === colour);
    if (seat?.arrived && !seat.mine && !seat.bot) {
      const question = t("lobby.remove_title", { name: seat.name });
      if (!(await confirmation(question, t("lobby.remove_text"), t("lobby.remove")))) return;
      // Somebody else may have sat down there meanwhile.
      if (!table.view.seats.some((it) => it.colour === colour && it.name === seat.name)) return;
    }
    await table.freeSeat(colour);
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
    attempt(() => seatBot("medium")),
  );
  const level = h(
    "select",
    {
      "aria-label": t("lobby.level", { colour: t(`colour.${colour}`) }),
      onchange: attempt((event) => seatBot(event.target.value).finally(() => update(table.view))),
    },
    LADDER.map((bot) => h("option", { value: bot }, `${botName(bot)} · ${t(`bot.${bot}`)}`)),
  );
  const [name, awaited] = [h("bdi.name"), h("span.quiet", t("lobby.awaited"))];
  const other = h("span.other", name, awaited);
  const remove = iconButton(
    "close",
    t("lobby.free", { colour: t(`colour.${colour}`) }),
    attempt(vacate),
  );
  const element = h(
    "li.seat",
    { "data-colour": colour },
    token(colour),
    free,
    addBot,
    field.element,
    level,
    other,
    remove,
  );

  /** @param {View} view */
  function update(view) {
    const seat = view.seats.find((seat) => seat.colour === colour);
    const mine = seat ? seat.mine : taking;
    awaited.hidden = !seat || seat.arrived || mine;
    set(element, { "data-taken": Boolean(seat) || taking, "data-awaited": !awaited.hidden });
    free.hidden = Boolean(seat) || taking;
    field.element.hidden = !mine;
    addBot.hidden = free.hidden || !view.member;
    level.hidden = !view.member || !seat?.bot || !LADDER.some((it) => it === seat.bot);
    level.value = seat?.bot ?? "";
    other.hidden = !seat || mine || !level.hidden;
    remove.hidden = !seat?.may_free;
    setText(offer, t(view.seats.some((seat) => seat.mine) ? "lobby.add_here" : "lobby.take"));
    setText(name, seat?.name ?? "");
    // A name that was typed while the seat was being taken is yet to be saved.
    if (seat?.mine && !taking) field.update(seat.name);
  }

  return { element, update };
}
