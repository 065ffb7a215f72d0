// Takes over what the second release stored. Its games and lists stay as they are, so that a tab
// of that release can play on. What it then writes is taken over at the next start.

import { preference } from "../../ui/preferences.js";
import { hash, holdItem } from "./items.js";
import { factsOfLearned } from "./school/learned.js";

/** @param {Store} store */
export async function upgrade(store) {
  /** @type {(key: any) => Promise<any>} */
  async function take(key) {
    const value = await store.get(key);
    store.set(key, undefined);
    return value;
  }
  const [tries, learned, sync, deleted, under_way = [], matches, clubs] = await Promise.all(
    "tries learned sync deleted tables matches clubs copies parcel unreadable".split(" ").map(take),
  );
  const days = Object.entries(tries ?? {}).flatMap(([day, finished]) =>
    finished ? [`tried/${day}`, `counted/${day}`] : `tried/${day}`,
  );
  for (const fact of [...days, ...factsOfLearned(learned)]) await holdItem(store, fact);
  if (!sync && !deleted) return;

  for (const { code } of await store.list("done/")) store.set(`unsent/${code}`, code);
  // A device's id was the hash of its key, and is now that of its player.
  const player = hash(sync?.key ?? preference("key", "").get());
  const copies = (await store.get("serverCopies")) ?? {};
  copies[player] = { wanted: true, ...copies[player], ...(deleted && { deletionOwed: true }) };
  store.set("serverCopies", copies);
  if (await store.get("served")) return;
  const overview = { under_way, matches, clubs };
  store.set("served", { player, overview, correctable: [], damaged: 0, keep_days: null });
}
