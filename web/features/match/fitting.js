// On a projector nobody scrolls, so a list of names takes the largest type at which all of it shows.

/** As shares of the usual size. */
const SIZES = [1, 0.9, 0.8, 0.72, 0.64, 0.57, 0.5, 0.45, 0.4];

/** Sets the box's `--fit` whenever it is resized. Gives what to call when its content has changed. @param {HTMLElement} box */
export function keepFitting(box) {
  let step = 0;
  /** Each size that is tried costs a layout, so content that cannot have shrunk skips the larger. */
  function fit(mayHaveShrunk = true) {
    if (mayHaveShrunk) step = 0;
    for (; ; step++) {
      box.style.setProperty("--fit", String(SIZES[step]));
      if (step === SIZES.length - 1 || box.scrollHeight <= box.clientHeight + 1) return;
    }
  }
  new ResizeObserver(() => requestAnimationFrame(() => fit())).observe(box);
  return fit;
}
