// With no service worker, as on plain HTTP, an open tab holds all that it may come to need.

import { backend } from "../../backend/index.js";
import { catalogue, LANGUAGES, LATER_WORDS } from "../../ui/i18n.js";
import { withStyles } from "../../ui/styles.js";
import { note } from "./later.js";
import { besideThePage, RELEASE } from "./own-release.js";

/** @type {Promise<void> | null} */
let loading = null;

/** Rejects if anything is left to do. */
export function preload() {
  note({ missing: null });
  loading ??= loadAll().catch((error) => {
    loading = null;
    throw error;
  });
  return loading;
}

async function loadAll() {
  const { files } = await (await fetch(besideThePage("release.json"))).json();
  const own = Object.keys(files).filter((name) => name.startsWith(`${RELEASE}/`));
  // The engine's modules are its worker's to load.
  const modules = own.filter((name) => name.endsWith(".js") && !name.includes("/engine/"));
  // A failed import is never tried again, but a failed fetch can be.
  for (const name of modules) {
    const answer = await fetch(besideThePage(name));
    if (!answer.headers.get("content-type")?.includes("javascript")) throw new Error(name);
    await answer.arrayBuffer();
  }
  await Promise.all([
    ...modules.map((name) => import(besideThePage(name))),
    ...Object.keys(LANGUAGES).flatMap((code) => [code, code + LATER_WORDS].map(catalogue)),
    loadStyles(own.filter((name) => name.endsWith(".css"))),
  ]);
  await backend.warmUp();
}

/** In the order in which screens ask for them: the general before the special. @param {string[]} names */
function loadStyles(names) {
  const rank = (/** @type {string} */ name) => name.split("/").length;
  const absent = names.filter((name) => !document.querySelector(`link[href="${name}"]`));
  return withStyles(Promise.resolve(), ...absent.sort((a, b) => rank(a) - rank(b)));
}
