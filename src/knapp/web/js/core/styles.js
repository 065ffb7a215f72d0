import { h } from "./dom.js";

/** Loads a style sheet that the first visit can do without. @param {string} name */
export function loadStyles(name) {
  const href = `css/${name}.css`;
  if (document.querySelector(`link[href="${href}"]`)) return;
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
