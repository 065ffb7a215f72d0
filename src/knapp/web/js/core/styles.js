import { ApiError } from "./api.js";
import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/** Loads a style sheet that the first visit can do without. @param {string} name */
export function loadStyles(name) {
  const loading =
    asked.get(name) ??
    new Promise((onload, reject) => {
      const onerror = () => {
        link.remove();
        asked.delete(name);
        reject(new ApiError("offline"));
      };
      const link = h("link", { rel: "stylesheet", href: `css/${name}.css`, onload, onerror });
      document.head.append(link);
    });
  asked.set(name, loading);
  return loading;
}
