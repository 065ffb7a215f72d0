/** @param {string} name */
export const besideThePage = (name) => new URL(name, document.baseURI).href;

export const RELEASE = document.documentElement.dataset.release ?? "";
