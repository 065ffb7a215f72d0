// The facts about lessons, puzzles, daily games and boards, which are exported and deleted together.

import { factsIn } from "./items.js";

const DAY = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;
const ON_BOARD = /^[0-9a-f]{32}\/[0-9a-f]{32}$/;
/** Each kind, with the rest of a sound key. */
const KINDS = Object.entries({
  again: /^[0-9a-f]{32}(\/[0-9a-f]{32})?$/,
  answer: /^[0-9a-f]{32}\/\d\d?\/\d{1,16}\/\d{1,16}\/[01]$/,
  counted: DAY,
  lesson: /^[a-z]{2,20}$/,
  medal: /^[0-9a-f]{32}\/(gold|silver|bronze)$/,
  removed: ON_BOARD,
  sent: ON_BOARD,
  solved: /^[0-9a-f]{1,12}$/,
  tried: DAY,
});

/** @param {unknown} key */
export const isProgress = (key) =>
  typeof key === "string" &&
  KINDS.some(([kind, rest]) => key.startsWith(`${kind}/`) && rest.test(key.slice(kind.length + 1)));

/** Those that this device has. @param {Store} store */
export async function progressIn(store) {
  const facts = [];
  for (const [kind] of KINDS)
    for (const rest of await factsIn(store, kind)) facts.push(`${kind}/${rest}`);
  return facts;
}
