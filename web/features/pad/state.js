// The score pad's sheets. Every change is stored at once, so a reload loses nothing.

import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";
import { preference } from "../../ui/preferences.js";

/** @typedef {{ id: number, name: string, numbers: (number | null)[] }} PadSheet */
/**
 * @typedef {object} Page
 * @property {PadSheet[]} sheets
 * @property {number} active
 * @property {number} cursor
 * @property {number[]} trail the cells written since one was last chosen, for Erase to go back along
 */
/** @typedef {Page & { earlier: Page[] }} Pad */

export const MOST_SHEETS = 5;
const UNDO_STEPS = 200;

const stored = preference("pad", /** @type {Pad | null} */ (null));
export const watchPad = stored.watch;

/** @type {(id?: number) => PadSheet} */
export const blankSheet = (id = Math.random()) => ({ id, name: "", numbers: Array(25).fill(null) });

/** Read afresh each time, so that two tabs never undo each other's work. @returns {Pad} */
export function loadPad() {
  const pad = structuredClone(stored.get());
  if (!pad) return { sheets: [blankSheet(0)], active: 0, cursor: 0, trail: [], earlier: [] };
  // Earlier releases stored no trail and no ids.
  for (const page of [pad, ...pad.earlier]) {
    page.trail ??= [];
    page.sheets = page.sheets.map((sheet, at) => ({ ...sheet, id: sheet.id ?? at }));
  }
  return pad;
}

/** @param {Pad} pad */
function store(pad) {
  if (!stored.set(pad)) toast(t("pad.not_saved"));
}

/** A change that undo passes over. @param {(pad: Page) => void} change */
export function adjust(change) {
  const pad = loadPad();
  change(pad);
  store(pad);
}

/** @param {(pad: Page) => void} change */
export function edit(change) {
  const { earlier, ...before } = loadPad();
  const after = structuredClone(before);
  change(after);
  const steps = differ(after, before) ? [...earlier, before] : earlier;
  store({ ...after, earlier: steps.slice(-UNDO_STEPS) });
}

/** @type {(one: Page, other: Page) => boolean} */
const differ = (one, other) => JSON.stringify(one.sheets) !== JSON.stringify(other.sheets);

/** The pad one step ago, if there is such a step. @param {Pad} pad @returns {Pad | undefined} */
export function stepBack(pad) {
  for (let at = pad.earlier.length - 1; at >= 0; at--) {
    const before = { ...pad.earlier[at], sheets: withNames(pad.earlier[at].sheets, pad.sheets) };
    if (differ(before, pad)) return { ...before, earlier: pad.earlier.slice(0, at) };
  }
}

/**
 * Names are never undone, and so neither is adding a sheet that has since been named.
 * @type {(then: PadSheet[], now: PadSheet[]) => PadSheet[]}
 */
function withNames(then, now) {
  const renamed = then.map((sheet) => ({
    ...sheet,
    name: (now.find(({ id }) => id === sheet.id) ?? sheet).name,
  }));
  const added = now.filter((sheet) => sheet.name && !then.some(({ id }) => id === sheet.id));
  return [...renamed, ...added].slice(0, MOST_SHEETS);
}

export function undo() {
  const before = stepBack(loadPad());
  if (before) store(before);
}

/** Writes at the cursor, which moves on to the next free cell. @param {number} number */
export function write(number) {
  edit((pad) => {
    pad.sheets[pad.active].numbers[pad.cursor] = number;
    pad.trail = [...pad.trail.filter((at) => at !== pad.cursor), pad.cursor];
    pad.cursor = nextFree(pad, pad.cursor);
  });
}

/** Empties the chosen cell, or else goes back as Backspace does. */
export function erase() {
  edit((pad) => {
    const { numbers } = pad.sheets[pad.active];
    pad.cursor = pad.trail.pop() ?? pad.cursor;
    numbers[pad.cursor] = null;
  });
}

/** @param {Page} pad @param {number} cell */
export function choose(pad, cell) {
  pad.cursor = cell;
  pad.trail = [];
}

/** @param {Page} pad @param {number} at */
export function turnTo(pad, at) {
  pad.active = at;
  choose(pad, nextFree(pad, 0));
}

/** @param {Page} pad @param {number} from */
function nextFree({ sheets, active }, from) {
  const { numbers } = sheets[active];
  return numbers.map((_, step) => (from + step) % 25).find((at) => !numbers[at]) ?? from;
}

/** @type {(sheet: PadSheet, at: number) => string} */
export const nameOf = (sheet, at) => sheet.name.trim() || t("pad.player", { number: at + 1 });
