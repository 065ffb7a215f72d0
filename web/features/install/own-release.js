/** @param {string} name */
export const besideThePage = (name) => new URL(name, document.baseURI).href;

/** Empty where the sources are served as they are. */
export const RELEASE = document.documentElement.dataset.release ?? "";
