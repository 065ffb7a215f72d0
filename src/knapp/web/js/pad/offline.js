/** Has the service worker keep every file loaded so far. Plain HTTP has no service workers. */
export async function keepForOffline() {
  if (!("serviceWorker" in navigator)) return;
  const base = new URL(".", location.href).href;
  const files = performance
    .getEntriesByType("resource")
    .map((entry) => entry.name)
    .filter((name) => name.startsWith(base) && /\.(js|css|json)$/.test(name));
  try {
    await navigator.serviceWorker.register("service-worker.js");
    (await navigator.serviceWorker.ready).active?.postMessage([...new Set([base, ...files])]);
  } catch {
    // The pad works all the same, for as long as its tab stays open.
  }
}
