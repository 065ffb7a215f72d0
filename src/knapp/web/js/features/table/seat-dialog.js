// One player's sheet, large and live.

import { createSheet } from "../../pieces/sheet.js";
import { createTrack } from "../../pieces/track.js";
import { openDialog } from "../../ui/dialog.js";
import { h, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

/** @type {(table: LiveTable, colour: Colour) => void} */
export function showSeat(table, colour) {
  const find = () => /** @type {Seat} */ (table.view.seats.find((seat) => seat.colour === colour));
  const [sheet, track, sum] = [createSheet(), createTrack(), h("p.centred")];
  const update = () => {
    const seat = find();
    sheet.update({ layout: table.view.layout, ...seat });
    track.update(seat.score);
    const { link_points: links, extreme_points: extremes, total } = seat.score;
    setText(sum, t("score.sum", { links, extremes, total }));
  };
  const dialog = openDialog(find().name, sheet.element, track.element, sum);
  table.addEventListener("change", update);
  dialog.addEventListener("close", () => table.removeEventListener("change", update));
  update();
}
