import { icon, iconButton } from "../components/art.js";
import { standings } from "../components/standings.js";
import { ignoreSecondTap } from "../core/browser.js";
import { h, render } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { inRows, placesOf, scoreOf } from "../core/scoring.js";
import { openDialog } from "../dialogs/dialog.js";
import { adjust, blankSheet, edit, loadPad, MOST_SHEETS, nameOf, turnTo } from "./state.js";

/** @param {import("./state.js").Page} pad */
export function ranking({ sheets }) {
  const scores = sheets.map((sheet) => scoreOf(inRows(sheet.numbers)));
  return placesOf(scores)
    .map((place, at) => ({ place, name: nameOf(sheets[at], at), score: scores[at] }))
    .sort((one, other) => one.place - other.place);
}

export const showStandings = () => openDialog(t("results.title"), standings(ranking(loadPad())));

export function addSheet() {
  edit((pad) => {
    if (pad.sheets.length < MOST_SHEETS) turnTo(pad, pad.sheets.push(blankSheet()) - 1);
  });
}

export function showPlayers() {
  const rows = h("div.stack");

  /** @param {import("./state.js").PadSheet} sheet @param {number} at @param {unknown[]} all */
  function row(sheet, at, all) {
    const placeholder = t("pad.player", { number: at + 1 });
    /** @param {any} event */
    const oninput = (event) =>
      adjust((pad) => {
        pad.sheets[at].name = [...event.target.value].slice(0, 40).join("");
      });
    const remove = (/** @type {MouseEvent} */ tap) => {
      ignoreSecondTap(tap);
      edit((pad) => {
        pad.sheets.splice(at, 1);
        turnTo(pad, 0);
      });
      update();
    };
    return h(
      "div.seat",
      h("input.name-field", {
        value: sheet.name,
        placeholder,
        "aria-label": placeholder,
        dir: "auto",
        oninput,
      }),
      all.length > 1 && iconButton("bin", t("pad.remove", { name: nameOf(sheet, at) }), remove),
    );
  }

  function update() {
    const { sheets } = loadPad();
    render(rows, sheets.length, () => sheets.map(row));
    add.hidden = sheets.length >= MOST_SHEETS;
  }

  const onAdd = () => {
    addSheet();
    update();
    rows.lastElementChild?.querySelector("input")?.focus();
  };
  const onClear = () => {
    edit((pad) => {
      pad.sheets = pad.sheets.map(({ name }) => blankSheet(name));
      turnTo(pad, 0);
    });
    dialog.close();
  };
  const add = h("button.menu-item", { onclick: onAdd }, icon("plus"), t("pad.add"));
  const dialog = openDialog(
    t("pad.players"),
    rows,
    h(
      "div.menu",
      add,
      h("button.menu-item", { onclick: onClear }, icon("again"), t("pad.clear")),
      h("a.menu-item", { href: "#/layout/own/pad" }, icon("grid"), t("layout.title")),
    ),
  );
  update();
}
