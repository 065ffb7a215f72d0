// Keeps the device's history and the server's copy of it the same, by a union of games.

import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { settleFirstTry } from "./device/entries.js";
import { find, load, noteTries, now, remove, save, triesIn } from "./device/shelf.js";
import { changes, read, write } from "./device/storage.js";
import { correctable, isFinished } from "./device/view.js";
import { copy } from "./server/copy.js";

/** By then a link that was not used has expired. */
const PARCEL_SECONDS = 3600;
/** Games in one request. */
const PART = 100;
const GONE = { code: "", version: 0 };

// A first visit has nothing to sync, and need not load these.
const past = () => import("./device/history.js");
const reading = () => import("./device/reading.js");

/** @type {Promise<void>} */
let running = Promise.resolve();
/** @type {Promise<void> | null} */
let next = null;
const tell = () => changes.dispatchEvent(new Event("synced"));

/** Resolves once all that has happened so far is on both sides. */
export function sync() {
  const run = () => {
    next = null;
    // Plain HTTP has no locks. Two tabs at once then cost only a repeated request.
    return navigator.locks ? navigator.locks.request("knapp sync", syncOnce) : syncOnce();
  };
  next ??= running.then(run, run);
  running = next;
  return next;
}

async function syncOnce() {
  await lookAtTables();
  const seen = await catchUp(await copy.key());
  let index = await copy.index(seen.mark);
  if (seen.epoch !== null && seen.epoch !== index.epoch) await followSuit();
  seen.epoch = index.epoch;
  await write(async (drawer) => {
    await remember(drawer, "sync", seen);
    const sentAt = (await drawer.get("parcel"))?.at ?? Infinity;
    if (now() - sentAt > PARCEL_SECONDS) drawer.set("parcel", undefined);
  });
  if (await upload()) index = await copy.index(seen.mark);
  if (index.holdings && index.epoch === seen.epoch && (await download(index.holdings))) {
    await write(async (drawer) => drawer.set("sync", { ...seen, mark: index.mark }));
  }
}

/** Says whether it is news. @type {<Key extends keyof Stored>(drawer: Drawer, key: Key, value?: Stored[Key]) => Promise<boolean>} */
async function remember(drawer, key, value) {
  const news = JSON.stringify(await drawer.get(key)) !== JSON.stringify(value);
  if (news) drawer.set(key, value);
  return news;
}

export async function lookAtTables() {
  const { under_way: tables, matches, clubs } = await copy.overview();
  const news = await write(async (drawer) => [
    await remember(drawer, "tables", tables.length ? tables : undefined),
    await remember(drawer, "matches", matches?.length ? matches : undefined),
    await remember(drawer, "clubs", clubs?.length ? clubs : undefined),
  ]);
  if (news.includes(true)) tell();
}

/** Passes a deletion on, or starts again with a server that has forgotten us. @type {(key: string) => Promise<Stored["sync"]>} */
async function catchUp(key) {
  const [seen, deleted] = await read((it) => Promise.all([it.get("sync"), it.get("deleted")]));
  if (seen?.key === key && !deleted) return seen;
  if (deleted) await copy.erase();
  const fresh = { key, epoch: null, mark: "" };
  await write(async (drawer) => {
    for (const { code } of await drawer.list("done/")) drawer.set(`unsent/${code}`, code);
    drawer.set("sync", fresh);
    drawer.set("copies", undefined);
    if (deleted) drawer.set("deleted", undefined);
  });
  return fresh;
}

/** The history was deleted there, or has moved. What has been played here since stays. */
async function followSuit() {
  const { forgetGames } = await past();
  const moved = await write(async (drawer) => {
    const [copies = {}, parcel] = [await drawer.get("copies"), await drawer.get("parcel")];
    for (const [id, version] of Object.entries(parcel?.versions ?? {})) {
      const game = await find(drawer, id);
      if (game && game.version === version) await remove(drawer, game);
    }
    await forgetGames(drawer, (game) => game.id in copies);
    drawer.set("copies", undefined);
    drawer.set("parcel", undefined);
    return parcel;
  });
  if (moved) toast(t("transfer.moved"));
  tell();
}

/** @type {(drawer: Drawer) => Promise<DeviceGame[]>} */
export const unsentIn = async (drawer) =>
  Promise.all((await drawer.list("unsent/", PART)).map((id) => load(drawer, id)));

/** Says whether there was anything. A game whose last roll can still be corrected waits. */
async function upload() {
  for (let some = false; ; some = true) {
    const games = (await read(unsentIn)).filter((game) => !correctable(game, now()).length);
    if (!games.length) return some;
    await copy.add((await reading()).historyOf(games));
    await write(async (drawer) => {
      for (const { id } of games) drawer.set(`unsent/${id}`, undefined);
    });
  }
}

/** Says whether it got everything. @param {Api.Holdings} holdings */
async function download({ games, tries }) {
  const wanted = await read((drawer) => wantedOf(drawer, games));
  const missing = new Set(wanted);
  for (let start = 0; start < wanted.length; start += PART) {
    const part = await copy.games(wanted.slice(start, start + PART).map((id) => games[id].code));
    const { readPastGame } = await reading();
    await write(async (drawer) => {
      for (const game of (await drawer.get("deleted")) ? [] : part.map(readPastGame)) {
        const version = (await find(drawer, game.id))?.version ?? 0;
        await settleFirstTry(drawer, await save(drawer, { ...game, version }));
        drawer.set(`unsent/${game.id}`, undefined);
        missing.delete(game.id);
      }
    });
  }
  const news = await write(async (drawer) => {
    if (await drawer.get("deleted")) return false;
    const before = JSON.stringify(await triesIn(drawer));
    await noteTries(drawer, tries);
    // One that has gone there stays noted: it may be the first of a move that is under way.
    const noted = Object.keys((await drawer.get("copies")) ?? {}).map((id) => [id, GONE]);
    const present = Object.entries(games).filter(([id]) => !missing.has(id));
    await remember(drawer, "copies", Object.fromEntries([...noted, ...present]));
    const known = await Promise.all([...missing].map((id) => find(drawer, id)));
    const unreadable = known.filter((game) => !game).length;
    const changed = await remember(drawer, "unreadable", unreadable || undefined);
    return changed || before !== JSON.stringify(await triesIn(drawer));
  });
  if (news || missing.size < wanted.length) tell();
  return missing.size === 0;
}

/** Those that are new, or have changed: a name may be withdrawn. @type {(drawer: Drawer, games: Stored["copies"]) => Promise<string[]>} */
async function wantedOf(drawer, games) {
  const copies = (await drawer.get("copies")) ?? {};
  const changed = Object.keys(games).filter((id) => copies[id]?.version !== games[id].version);
  const held = await Promise.all(changed.map((id) => find(drawer, id)));
  // A first version is the game just as it was sent.
  return changed.filter((id, at) => games[id].version > 1 || !held[at] || !isFinished(held[at]));
}

/** The table where a game was played, if that was on the server. @param {string} id */
export const tableOf = async (id) => (await read((drawer) => drawer.get("copies")))?.[id]?.code;
