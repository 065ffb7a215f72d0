// Where browsers differ, or hold a feature back on plain HTTP: the ways round.

import { h, whenVisible } from "./dom.js";

/** @type {(text: string, near: Element) => Promise<boolean>} whether it worked */
export async function copy(text, near) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = h("textarea.visually-hidden", { readonly: true }, text);
    const focused = document.activeElement;
    near.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

/**
 * Enter, unless it only confirms a word in an input method. Safari has ended the composition
 * by then, and gives it away by the key code alone.
 * @param {KeyboardEvent} event
 */
export const isEnter = (event) =>
  event.key === "Enter" && !event.isComposing && event.keyCode !== 229;

/** Where there is no wake lock the screen sleeps, and the page catches up on waking. */
export function keepAwake(/** @type {AbortSignal} */ signal) {
  const ask = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  whenVisible(signal, ask);
  ask();
}

/**
 * Swallows the second half of a double tap, which would hit whatever has just taken the
 * button's place. A tap anywhere else goes through.
 * @param {MouseEvent} first
 */
export function ignoreSecondTap(first) {
  if (!first.detail) return;
  const watching = new AbortController();
  /** @param {MouseEvent} next */
  const check = (next) => {
    const near = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) < 24;
    if (!near) return watching.abort();
    next.stopPropagation();
    next.preventDefault();
  };
  addEventListener("click", check, { capture: true, signal: watching.signal });
  setTimeout(() => watching.abort(), 400);
}
