// Lets the score pad load with no connection, where the browser allows a service worker.
// The server always comes first, so nobody is left with an old page.

const worker = /** @type {any} */ (self);
const CACHE = `knapp ${worker.registration.scope}`;
const PATIENCE = 4000;

worker.addEventListener("install", () => worker.skipWaiting());

// The pad sends the addresses of all that it has loaded.
worker.addEventListener("message", (/** @type {any} */ event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(event.data)));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.url.startsWith(`${worker.registration.scope}api/`)) return;
  event.respondWith(freshOrKept(event.request));
});

let downSince = 0;

/** @param {Request} request */
async function freshOrKept(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (!kept) return fetch(request);
  // One wait is enough for all the files of a page.
  if (Date.now() - downSince < PATIENCE) return kept;
  const fresh = await fetch(request.url, { signal: AbortSignal.timeout(PATIENCE) }).catch(
    () => null,
  );
  if (!fresh?.ok) {
    downSince = Date.now();
    return kept;
  }
  await cache.put(request, fresh.clone());
  return fresh;
}
