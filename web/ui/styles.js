import { h } from "./dom.js";
import { Refusal } from "./notices.js";

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/**
 * A module cannot wait for its own style sheets: with a top-level `await`, Safari hands a second
 * importer the module before it has run.
 * @type {<Value>(loading: Promise<Value>, ...styles: string[]) => Promise<Value>}
 */
export const withStyles = async (loading, ...styles) =>
  (await Promise.all([loading, ...styles.map(loadStyles)]))[0];

/** @param {string} href */
function loadStyles(href) {
  const loading =
    asked.get(href) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        link.remove();
        asked.delete(href);
        reject(new Refusal("offline"));
      };
      const link = h("link", { rel: "stylesheet", href, onload, onerror });
      document.head.append(link);
    });
  asked.set(href, loading);
  return loading;
}
