// The page comes in two parts. The first has all that a first roll needs, and this fetches the other.

import { afterPaint, h } from "./dom.js";
import { loadAllWords } from "./i18n.js";
import { Refusal } from "./notices.js";

/** On a first visit, the first tap has the connection and the processor to itself. */
const HEAD_START = 2000;

/** @type {Promise<Later> | null} */
let loading = null;
let failures = 0;
/** @type {(value?: unknown) => void} */
let endHeadStart;

/** Work that nobody is waiting for begins after this. */
export const headStart = new Promise((resolve) => {
  endHeadStart = resolve;
});

/** Once the first screen shows. @param {boolean} firstVisit */
export function beginHeadStart(firstVisit) {
  if (firstVisit) setTimeout(endHeadStart, HEAD_START);
  else afterPaint(endHeadStart);
}

/** What `../later.js` exports, with its styles and words. After a refusal, asking again retries. */
export function later() {
  endHeadStart();
  // A browser never fetches a failed module again from the same address.
  const address = new URL(failures ? `later.js?${failures}` : "later.js", import.meta.url);
  loading ??= Promise.all([import(address.href), loadStyles(), loadAllWords()]).then(
    ([exported]) => exported,
    (error) => {
      loading = null;
      failures++;
      throw new Refusal("offline", String(error));
    },
  );
  return loading;
}

/** @type {Promise<unknown> | null} */
let styles = null;

function loadStyles() {
  styles ??= new Promise((onload, reject) => {
    const onerror = () => {
      link.remove();
      styles = null;
      reject(new Error("later.css did not arrive"));
    };
    const href = new URL("later.css", import.meta.url).href;
    const link = h("link", { rel: "stylesheet", href, onload, onerror });
    document.head.append(link);
  });
  return styles;
}
