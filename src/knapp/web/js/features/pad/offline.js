/** Has the service worker keep the page, or renew its copy. Plain HTTP has no service workers. */
export function keepForOffline() {
  navigator.serviceWorker?.register("service-worker.js").then(
    ({ active }) => active?.postMessage("renew"),
    () => {}, // The pad works all the same, for as long as its tab stays open.
  );
}
