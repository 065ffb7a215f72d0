// How things stand with the server's copy, for the screens.

import { changes } from "../device/storage.js";

/** How far a long sync has come. `changes` fires `progress` for it. */
export const progress = { done: 0, all: 0, arriving: false };

export const tell = () => changes.dispatchEvent(new Event("synced"));

/** @type {(done: number, all?: number, arriving?: boolean) => void} */
export function advance(done, all = progress.all, arriving = all > 0 && progress.arriving) {
  Object.assign(progress, { done, all, arriving });
  changes.dispatchEvent(new Event("progress"));
}

/** Says whether it is news. @type {(store: Store, player: string, changed: ServerCopy) => Promise<boolean>} */
export async function updateCopy(store, player, changed) {
  const copies = await store.get("serverCopies");
  const copy = { ...copies?.[player], ...changed };
  return remember(store, "serverCopies", { ...copies, [player]: copy });
}

/** Says whether it is news. @type {<Key extends keyof Stored>(store: Store, key: Key, value?: Stored[Key]) => Promise<boolean>} */
export async function remember(store, key, value) {
  const news = JSON.stringify(await store.get(key)) !== JSON.stringify(value);
  if (news) store.set(key, value);
  return news;
}
