// One player's sheet, large and live.

import { createSheet } from "../components/sheet.js";
import { createTrack } from "../components/track.js";
import { h, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openDialog } from "./dialog.js";

/** @type {(table: import("../table/connection.js").Connection, colour: Colour) => void} */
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
