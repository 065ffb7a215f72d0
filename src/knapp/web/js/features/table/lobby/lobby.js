import { backend } from "../../../backend/index.js";
import { symbol } from "../../../pieces/art.js";
import { COLOURS } from "../../../rules/game.js";
import { confirmation } from "../../../ui/dialog.js";
import { h, render, setText } from "../../../ui/dom.js";
import { list, t } from "../../../ui/i18n.js";
import { icon } from "../../../ui/icons.js";
import { announce, attempt, report } from "../../../ui/notices.js";
import { choice, topBar } from "../../../ui/page.js";
import { rulesButton } from "../../learn/rules.js";
import { prefs } from "../../settings/preferences.js";
import { createClaimButton } from "../claims.js";
import { createInvite } from "../invite.js";
import { menuButton } from "../menu.js";
import { createOptions } from "./options.js";
import { createSeatRow } from "./seat-row.js";

/** @type {Record<string, string>} */
const TITLES = { bots: "home.bots", here: "home.one_device", dice: "home.real_dice" };

/** @type {import("../screen.js").Phase} */
export default function createLobby(table, signal, mode) {
  const { code } = table.view;
  const inviting = table.reachable && table.view.host && !mode;
  const invite = table.reachable ? createInvite(code) : null;
  const openToOthers = attempt(async () => {
    const shared = await backend.invite(code);
    if (!signal.aborted) location.replace(`#/t/${shared}`);
  });
  const rows = COLOURS.map((colour) => createSeatRow(table, colour));
  const claim = createClaimButton(table);
  const starter = h("div.stack");

  const options = createOptions(table);
  let present = table.view.seats.length;
  const onclick = attempt(async () => {
    // The first guest to sit down would otherwise shut the others out with one tap.
    const hasty = !table.view.host && table.view.seats.length === 1;
    const alone = t("lobby.start", { count: 1 });
    if (hasty && !(await confirmation(alone, t("lobby.shuts_out"), alone))) return;
    const bots = table.view.seats.flatMap((seat) => seat.bot ?? []);
    if (mode === "bots" && bots.length) prefs.opponents.set(bots.slice(0, 4));
    await table.start();
  });
  const start = h("button.button.primary.large", { onclick });

  const seats = h(
    "section.stack.seats",
    h("h2", t("lobby.choose")),
    h(
      "ul",
      rows.map((row) => row.element),
    ),
    starter,
    options.element,
    claim.element,
  );
  const element = h(
    "div.page.lobby",
    topBar(t(TITLES[mode] ?? "home.friends"), rulesButton(), menuButton(table)),
    inviting
      ? h("div.columns", h("section.card", invite?.element), seats)
      : h(
          "div.narrow.stack",
          seats,
          invite
            ? h("details.card", h("summary", t("lobby.invite")), invite.element)
            : backend.server &&
                h("button.button", { onclick: openToOthers }, icon("friends"), t("lobby.invite")),
        ),
    h("footer.dock", start),
  );

  /** @param {View} view */
  function update(view) {
    for (const part of [...rows, claim, options]) part.update(view);
    invite?.update({ alone: inviting && view.seats.every((seat) => seat.mine || seat.bot) });
    const count = view.seats.length;
    const names = view.seats.map((seat) => seat.name);
    if (count !== present && count) announce(t("lobby.present", { names: list(names) }));
    present = count;
    start.disabled = !count || !view.member;
    setText(start, start.disabled ? t("lobby.choose_first") : t("lobby.start", { count }));

    const first = view.first ?? view.seats[0]?.colour;
    starter.hidden = count < 2 || !view.member;
    /** @type {[Colour, Element[]][]} */
    const starters = view.seats.map((seat) => [
      seat.colour,
      [symbol(seat.colour), h("bdi", seat.name)],
    ]);
    render(starter, [names, starters.map(([colour]) => colour)], () => [
      choice(t("lobby.who_starts"), starters, first, (colour) =>
        table.chooseFirst(colour).catch(report),
      ),
      h("p.quiet", t("lobby.second_youngest")),
    ]);
    for (const radio of starter.querySelectorAll("input")) radio.checked = radio.value === first;
  }

  return { element, update };
}
