// The score pad: tap a cell, tap a number. It needs no table and no connection.

import { createSheetInput } from "../../pieces/sheet-input.js";
import { winnerText } from "../../pieces/standings.js";
import { createTrack } from "../../pieces/track.js";
import { CELLS } from "../../rules/game.js";
import { inRows } from "../../rules/lists.js";
import { rankOf, scoreOf } from "../../rules/scoring.js";
import { keepAwake } from "../../ui/browser.js";
import { h, render, set, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon, iconButton } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { topBar } from "../../ui/page.js";
import { ownLayout } from "../layout/own.js";
import { rulesButton } from "../rulebook/button.js";
import { addSheet, ranking, showPlayers, showStandings } from "./dialogs.js";
import {
  adjust,
  choose,
  erase,
  loadPad,
  MOST_SHEETS,
  nameOf,
  stepBack,
  turnTo,
  undo,
  watchPad,
  write,
} from "./state.js";

/** @type {ScreenMaker} */
export function padScreen(signal) {
  /** @param {number} at */
  const moveCursor = (at) => adjust((pad) => choose(pad, at));
  const sheet = createSheetInput((cell) => moveCursor(CELLS.indexOf(cell)));
  const [track, tabs, outcome, parts, total] = [
    createTrack(),
    h("div.tabs"),
    h("span.outcome-slot"),
    h("span.parts"),
    h("b.total"),
  ];
  const back = iconButton("undo", t("pad.undo"), undo);
  set(back, { "data-repeats": true });
  const numbers = Array.from({ length: 11 }, (_, at) => at + 2);
  const keys = h(
    "div.keypad",
    { "data-repeats": true },
    numbers.map((number) => h("button.button", { onclick: () => enter(number) }, number)),
    h("button.button", { onclick: () => enter(null), "aria-label": t("pad.erase") }, icon("erase")),
  );

  /** @param {number | null} number */
  function enter(number) {
    const before = loadPad().cursor;
    if (number) write(number);
    else erase();
    const cell = CELLS[number ? before : loadPad().cursor];
    announce(`${cell}: ${number ?? t("sheet.free")}. ${parts.textContent} ${total.textContent}`);
  }

  function update() {
    const pad = loadPad();
    const rows = inRows(pad.sheets[pad.active].numbers);
    const score = scoreOf(rows);
    const over = pad.sheets.every(({ numbers }) => numbers.every(Boolean));
    sheet.update({ layout: ownLayout(), sheet: rows, score, selected: CELLS[pad.cursor] });
    track.update(score);
    setText(parts, t("score.parts", { links: score.link_points, extremes: score.extreme_points }));
    setText(total, score.total);
    set(back, { "aria-disabled": String(!stepBack(pad)) });

    const names = pad.sheets.map(nameOf);
    render(tabs, names, () => [
      ...names.map((name, at) => {
        const onclick = () =>
          loadPad().active === at ? showPlayers() : adjust((pad) => turnTo(pad, at));
        return h(
          "button.tab",
          { onclick },
          h("bdi.name", names.length > 3 ? pad.sheets[at].name.trim() || `#${at + 1}` : name),
          h("b"),
        );
      }),
      names.length < MOST_SHEETS && iconButton("plus", t("pad.add"), addSheet),
    ]);
    tabs.querySelectorAll(".tab").forEach((tab, at) => {
      set(tab, { "aria-pressed": String(at === pad.active) });
      setText(tab.children[1], scoreOf(inRows(pad.sheets[at].numbers)).total);
    });

    const winner = over && pad.sheets.length > 1 && winnerText(ranking(pad));
    const rank = over && pad.sheets.length === 1 && t(`rank.${rankOf(score.total)}`);
    render(outcome, [winner, rank], () => [
      rank && h("span.tag", rank),
      winner &&
        h("button.button.primary", { onclick: showStandings }, icon("trophy"), h("span", winner)),
    ]);
  }

  let tens = false;
  /** @param {KeyboardEvent} event */
  function onKey({ key, ctrlKey, metaKey, target }) {
    if (target instanceof Element && target.closest("dialog")) return;
    const focused = CELLS.indexOf(document.activeElement?.getAttribute("data-cell") ?? "");
    if (ctrlKey || metaKey) return key === "z" && undo();
    if (key.startsWith("Arrow") && focused >= 0) moveCursor(focused);
    if (key === "Backspace" || key === "Delete") enter(null);
    const number = /^\d$/.test(key) ? Number(key) + (tens && key < "3" ? 10 : 0) : 0;
    tens = number === 1;
    if (number > 1) enter(number);
    if (focused >= 0) sheet.focus(loadPad().cursor);
  }

  addEventListener("keydown", onKey, { signal });
  addEventListener("storage", update, { signal });
  watchPad(update, signal);
  keepAwake(signal);
  update();
  return h(
    "div.tool.pad",
    topBar(t("pad.title"), back, rulesButton(), iconButton("menu", t("nav.menu"), showPlayers)),
    tabs,
    h("div.fit", h("div.paper", sheet.element)),
    h("div.tool-controls", outcome, track.element, h("div.score-line", parts, total), keys),
  );
}
