// Ordered keys and values in IndexedDB. What the browser will not keep lasts for this visit.

import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/notices.js";

const NAME = `knapp ${new URL(".", location.href).pathname}`;
const STORE = "values";

/** Writes that have failed. They are tried again with each later one. @type {Map<string, any>} */
const unkept = new Map();
/** @type {Promise<IDBDatabase> | null} */
let opening = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

const otherTabs = new BroadcastChannel(NAME);
/** Fires `here` when this tab has stored something, and `elsewhere` when another has. */
export const changes = new EventTarget();
otherTabs.onmessage = () => changes.dispatchEvent(new Event("elsewhere"));

export const keepsAll = () => unkept.size === 0;

/** @type {<Value>(request: IDBRequest<Value>) => Promise<Value>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await answerTo(request);
  database.onversionchange = () => database.close();
  return database;
}

/** Safari drops the connection of a page that has slept, hence the second try. @param {IDBTransactionMode} mode */
async function begin(mode) {
  for (const _ of [1, 2]) {
    try {
      opening ??= open();
      return (await opening).transaction(STORE, mode);
    } catch {
      opening = null;
    }
  }
  return null;
}

/** @type {(store: IDBObjectStore | undefined, written: Map<string, any>) => Drawer} */
const drawerOn = (store, written) => ({
  get: async (key) =>
    written.has(key) ? structuredClone(written.get(key)) : store && answerTo(store.get(key)),
  async list(prefix, most = 2 ** 30) {
    const newer = [...written].filter(([key]) => key.startsWith(prefix));
    const range = store && IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const count = most + newer.length;
    const [keys, values] = store
      ? await Promise.all([
          answerTo(store.getAllKeys(range, count)),
          answerTo(store.getAll(range, count)),
        ])
      : [[], []];
    const found = new Map(keys.map((key, at) => [String(key), values[at]]));
    for (const [key, value] of newer) found.set(key, structuredClone(value));
    const inOrder = [...found.keys()].sort().map((key) => found.get(key));
    return inOrder.filter((value) => value !== undefined).slice(0, most);
  },
  set: (key, value) => written.set(key, structuredClone(value)),
});

/** @type {<Value>(work: (drawer: Drawer) => Promise<Value>) => Promise<Value>} */
export const read = async (work) =>
  work(drawerOn((await begin("readonly"))?.objectStore(STORE), unkept));

/**
 * All of the work or none, and never at once with other work, in any tab.
 * @type {<Value>(work: (drawer: Drawer) => Promise<Value>) => Promise<Value>}
 */
export function write(work) {
  const done = queue.then(async () => {
    const transaction = await begin("readwrite");
    const written = new Map(unkept);
    const result = await work(drawerOn(transaction?.objectStore(STORE), written));
    if (!written.size) return result;
    if (transaction && (await commit(transaction, written).catch(() => false))) {
      unkept.clear();
      otherTabs.postMessage(null);
    } else {
      if (keepsAll()) toast(t("storage.not_kept"));
      for (const [key, value] of written) unkept.set(key, value);
    }
    changes.dispatchEvent(new Event("here"));
    return result;
  });
  queue = done.catch(() => {});
  return done;
}

/** @type {(transaction: IDBTransaction, written: Map<string, any>) => Promise<boolean>} */
const commit = (transaction, written) =>
  new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
    const store = transaction.objectStore(STORE);
    try {
      for (const [key, value] of written) {
        if (value === undefined) store.delete(key);
        else store.put(value, key);
      }
      transaction.commit();
    } catch {
      transaction.abort();
    }
  });
