// Help while playing: the hint that shades the sheet, and the tutor's warning.

import { request } from "../core/api.js";
import { t } from "../core/i18n.js";
import { report } from "../core/notices.js";
import { confirmation } from "../dialogs/dialog.js";
import { reasonText, verdictText } from "../review/wording.js";

/** @typedef {import("./connection.js").Connection} Connection */

/** @type {(table: Connection, colour: Colour) => Promise<GradedMove[]>} */
export async function gradedMoves(table, colour) {
  return (await request("POST", `${table.path}/rounds/${table.view.round}/hints/${colour}`)).moves;
}

/** Asks once a game, where help would cost a personal best. @param {Connection} table */
export async function agreesToHelp({ view }) {
  if (view.seats.length > 1 || view.seats[0].helped || view.replay || view.real_dice) return true;
  return confirmation(t("coach.title"), t("coach.marks_game"), t("coach.help_me"));
}

/** Whether the move should be written. @type {(table: Connection, colour: Colour, move: Move) => Promise<boolean>} */
export async function passesTutor(table, colour, { cell, sum }) {
  const moves = await gradedMoves(table, colour).catch(report);
  const grade = moves?.find((move) => move.cell === cell && move.sum === sum);
  if (grade?.verdict !== "mistake" || !grade.reason) return true;
  const text = `${verdictText(grade)} ${reasonText(grade.reason)}`;
  return confirmation(t("coach.sure"), text, t("coach.write_anyway"), t("coach.think_again"));
}
