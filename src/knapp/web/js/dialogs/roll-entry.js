// Typing in, or correcting, the five faces of real dice.

import { die } from "../components/dice.js";
import { insist, request } from "../core/api.js";
import { ignoreSecondTap } from "../core/browser.js";
import { h, setText } from "../core/dom.js";
import { COLOURS } from "../core/game.js";
import { t } from "../core/i18n.js";
import { attempt } from "../core/notices.js";
import { loadStyles } from "../core/styles.js";
import { openDialog } from "./dialog.js";

/** @param {import("../table/connection.js").Connection} table @param {number} round */
export async function enterRoll(table, round) {
  await loadStyles("box");
  const closed = round < table.view.round || table.view.phase === "finished";
  /** @type {Dice | null} */
  const before = closed
    ? (await request("GET", `${table.path}/record`)).rounds[round - 1].dice
    : table.view.dice;
  /** @type {Partial<Dice>} */
  const dice = { ...before };

  /** @param {Colour} colour */
  function faces(colour) {
    const radios = [1, 2, 3, 4, 5, 6].map((face) => {
      const onchange = () => {
        dice[colour] = face;
        confirm.disabled =
          COLOURS.some((one) => !dice[one]) || COLOURS.every((one) => dice[one] === before?.[one]);
      };
      return h(
        "label",
        h("input", {
          type: "radio",
          name: colour,
          value: face,
          checked: dice[colour] === face,
          onchange,
        }),
        die(colour, face),
      );
    });
    return h("div.faces", { role: "radiogroup", "aria-label": t(`player.${colour}`) }, radios);
  }

  const onclick = attempt(async (tap) => {
    ignoreSecondTap(tap);
    setText(confirm, t("play.sending"));
    await insist("PUT", `${table.path}/rounds/${round}/dice`, dice).finally(() => dialog.close());
  });
  const confirm = h(
    "button.button.primary.large",
    { onclick, disabled: true },
    t(before ? "roll.correct" : "roll.confirm"),
  );
  const dialog = openDialog(
    t("roll.title", { round }),
    before && h("p.quiet", t("roll.takes_back")),
    COLOURS.map(faces),
    confirm,
  );
  dialog.classList.add("roll-entry");

  // Somebody else may be quicker.
  const onChange = () =>
    !before && (table.view.dice || table.view.round !== round) && dialog.close();
  table.addEventListener("change", onChange);
  dialog.addEventListener("close", () => table.removeEventListener("change", onChange));
}
