// The score pad's sheets. Every change is stored at once, so a reload loses nothing.

import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";
import { preference } from "../../ui/preferences.js";

/** @typedef {{ name: string, numbers: (number | null)[] }} PadSheet */
/** @typedef {{ sheets: PadSheet[], active: number, cursor: number }} Page */
/** @typedef {Page & { earlier: Page[] }} Pad */

export const MOST_SHEETS = 5;
const UNDO_STEPS = 200;

const stored = preference("pad", /** @type {Pad | null} */ (null));
export const watchPad = stored.watch;

/** @type {(name?: string) => PadSheet} */
export const blankSheet = (name = "") => ({ name, numbers: Array(25).fill(null) });

/** Read afresh each time, so that two tabs never undo each other's work. @returns {Pad} */
export const loadPad = () =>
  structuredClone(stored.get()) ?? {
    sheets: [blankSheet()],
    active: 0,
    cursor: 0,
    earlier: [],
  };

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
  const changed = JSON.stringify(after.sheets) !== JSON.stringify(before.sheets);
  store({ ...after, earlier: changed ? [...earlier, before].slice(-UNDO_STEPS) : earlier });
}

export function undo() {
  const { earlier, sheets } = loadPad();
  const before = earlier.pop();
  if (!before) return;
  // Names typed since then stay.
  if (before.sheets.length === sheets.length) {
    before.sheets = before.sheets.map((sheet, at) => ({ ...sheet, name: sheets[at].name }));
  }
  store({ ...before, earlier });
}

/** Writes or erases at the cursor. After a number, it moves on to the next free cell. */
export function write(/** @type {number | null} */ number) {
  const last = loadPad().earlier.pop();
  edit((pad) => {
    const { numbers } = pad.sheets[pad.active];
    // Erasing a free cell means the number just written, which the cursor has moved on from.
    if (!number && !numbers[pad.cursor] && last?.active === pad.active) pad.cursor = last.cursor;
    numbers[pad.cursor] = number;
    if (number) pad.cursor = nextFree(pad, pad.cursor);
  });
}

/** @param {Page} pad @param {number} at */
export function turnTo(pad, at) {
  pad.active = at;
  pad.cursor = nextFree(pad, 0);
}

/** @param {Page} pad @param {number} from */
function nextFree({ sheets, active }, from) {
  const { numbers } = sheets[active];
  return numbers.map((_, step) => (from + step) % 25).find((at) => !numbers[at]) ?? from;
}

/** @type {(sheet: PadSheet, at: number) => string} */
export const nameOf = (sheet, at) => sheet.name.trim() || t("pad.player", { number: at + 1 });
