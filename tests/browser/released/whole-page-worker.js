// Lets the score pad load with no connection, where the browser allows a service worker.
// The server always comes first, so nobody is left with an old page. The copy is only ever
// replaced whole, so it never mixes two releases.

const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const CACHE = `knapp page ${scope}`;
const FIRST_RELEASES_CACHE = `knapp ${scope}`;
const ROOTS = ["./", "locales/de.json", "locales/en.json", "locales/es.json"];
/** A module or style sheet, named from the file that uses it or from the page. */
const MENTION = /"((\.\.?|js)\/[\w./-]+\.(?:js|css))"/g;
const PATIENCE = 4000;

worker.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(keepPage().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(caches.delete(FIRST_RELEASES_CACHE));
});

worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(keepPage()));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (!event.request.url.startsWith(`${scope}api/`)) event.respondWith(freshOrKept(event.request));
});

async function keepPage() {
  /** @type {Map<string, Response | null>} */
  const files = new Map();
  /** @param {URL} url */
  async function gather({ href }) {
    if (files.has(href)) return;
    files.set(href, null);
    const response = await fetch(href);
    if (!response.ok) throw new Error(`${href}: ${response.status}`);
    files.set(href, response.clone());
    const mentions = [...(await response.text()).matchAll(MENTION)];
    await Promise.all(
      mentions.map(([, path, top]) => gather(new URL(path, top === "js" ? scope : href))),
    );
  }
  await Promise.all(ROOTS.map((path) => gather(new URL(path, scope))));
  const cache = await caches.open(CACHE);
  await Promise.all([...files].map(([href, response]) => response && cache.put(href, response)));
}

let downSince = 0;

/** @param {Request} request */
async function freshOrKept(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  // One wait is enough for all the files of a page.
  if (Date.now() - downSince < PATIENCE) return kept;
  const fresh = await fetch(request.url, { signal: AbortSignal.timeout(PATIENCE) }).catch(
    () => null,
  );
  if (fresh && fresh.status < 500) return fresh;
  downSince = Date.now();
  return kept;
}
