import { standings } from "../../pieces/standings.js";
import { inRows } from "../../rules/lists.js";
import { placesOf, scoreOf } from "../../rules/scoring.js";
import { openDialog } from "../../ui/dialog.js";
import { h, render, set } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon, iconButton, menuItem } from "../../ui/icons.js";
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

/** @param {number} id */
function removeSheet(id) {
  edit((pad) => {
    const open = pad.sheets[pad.active];
    const others = pad.sheets.filter((sheet) => sheet.id !== id);
    if (!others.length) return;
    pad.sheets = others;
    turnTo(pad, Math.max(others.indexOf(open), 0));
  });
}

/** @type {(sheet: import("./state.js").PadSheet, at: number) => string} */
const removal = (sheet, at) => t("pad.remove", { name: nameOf(sheet, at) });

export function showPlayers() {
  const rows = h("div.stack");

  /** @param {import("./state.js").PadSheet} sheet @param {number} at @param {unknown[]} all */
  function row(sheet, at, all) {
    const placeholder = t("pad.player", { number: at + 1 });
    /** @param {any} event */
    const oninput = (event) =>
      adjust((pad) => {
        const named = pad.sheets.find(({ id }) => id === sheet.id);
        if (named) named.name = [...event.target.value].slice(0, 40).join("");
        set(bin, { "aria-label": removal(named ?? sheet, at) });
      });
    const remove = () => {
      removeSheet(sheet.id);
      update();
    };
    const bin = iconButton("bin", removal(sheet, at), remove);
    return h(
      "div.seat",
      h("input.name-field", {
        value: sheet.name,
        placeholder,
        "aria-label": placeholder,
        dir: "auto",
        oninput,
      }),
      all.length > 1 && bin,
    );
  }

  function update() {
    const { sheets } = loadPad();
    render(
      rows,
      sheets.map(({ id }) => id),
      () => sheets.map(row),
    );
    add.hidden = sheets.length >= MOST_SHEETS;
  }

  const onAdd = () => {
    addSheet();
    update();
    rows.lastElementChild?.querySelector("input")?.focus();
  };
  const onClear = () => {
    edit((pad) => {
      for (const { numbers } of pad.sheets) numbers.fill(null);
      turnTo(pad, 0);
    });
    dialog.close();
  };
  const add = menuItem("plus", t("pad.add"), onAdd);
  const dialog = openDialog(
    t("pad.players"),
    rows,
    h(
      "div.menu",
      add,
      menuItem("again", t("pad.clear"), onClear),
      h("a.menu-item", { href: "#/layout/own/pad" }, icon("grid"), t("layout.title")),
    ),
  );
  update();
}
