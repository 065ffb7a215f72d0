// The player's history on this device: listing it, and deleting it.

import { inParts, sumOf } from "../../rules/lists.js";
import { openDays } from "./entries.js";
import { assertItem, deleteItem, factsIn, isDeletion, itemIn, keyOf, saveItem } from "./items.js";
import { find, now, ownTotal, remove, settle, tallyIn } from "./shelf.js";
import { read, write } from "./storage.js";

const PAGE = 20;
/** Long work takes so many games at a time, and leaves the page responsive. */
export const PART = 100;

/** @type {(drawer: Drawer) => Promise<number>} games that only the server has, and cannot give */
export const unreadableIn = async (drawer) =>
  ((await drawer.get("served"))?.damaged ?? 0) + ((await drawer.get("refused"))?.length ?? 0);

/** @type {PastGames["history"]} */
export const history = (skip, rows = PAGE) =>
  read(async (drawer) => {
    const { games: count, rated, points } = await tallyIn(drawer);
    const newest = ((await drawer.get("served"))?.correctable ?? []).map((it) => it.summary);
    const totals = newest.flatMap((game) => ownTotal(game) ?? []);
    return {
      count: count + newest.length,
      mean: rated + totals.length ? (points + sumOf(totals)) / (rated + totals.length) : null,
      games: [...newest, ...(await drawer.list("done/", skip + rows))].slice(skip, skip + rows),
      unreadable: await unreadableIn(drawer),
    };
  });

/** @param {Summary[]} underWay */
export const playedDays = (underWay) =>
  read(async (drawer) => {
    /** @type {Record<string, PlayedDay>} */
    const days = {};
    for (const kind of ["tried", "counted"])
      for (const day of await factsIn(drawer, kind))
        days[day] = { code: null, total: null, counts: kind === "counted" };
    // Later ones replace earlier ones, so the first try that was finished first stands.
    const games = [...underWay, ...(await drawer.list("done/"))].filter((game) => game.day);
    for (const game of games.sort((a, b) => +b.replay - +a.replay)) {
      const total = game.phase === "finished" ? game.seats[0].total : null;
      days[String(game.day)] = { code: game.code, total, counts: !game.replay };
    }
    return days;
  });

/** The facts that this device has about lessons, puzzles and daily games. @param {Drawer} drawer */
export async function progressIn(drawer) {
  const facts = [];
  for (const kind of ["answer", "counted", "lesson", "solved", "tried"])
    for (const rest of await factsIn(drawer, kind)) facts.push(`${kind}/${rest}`);
  return facts;
}

/** Games under way stay, and a day that can still be played stays used up. */
export async function deleteHistory() {
  const ids = await write(async (drawer) => {
    const [games, served] = [await drawer.list("done/"), await drawer.get("served")];
    const staying = openDays().map((day) => `tried/${day}`);
    for (const key of [...(await progressIn(drawer)), ...((await drawer.get("refused")) ?? [])])
      if (!staying.includes(key)) await deleteItem(drawer, key);
    // This clock may be behind the one that timed a game.
    const latest = [games[0], served?.correctable[0]?.summary].map((it) => it?.finished_at ?? 0);
    await assertItem(drawer, `erased/${Math.floor(Math.max(now(), ...latest))}`);
    drawer.set("refused", undefined);
    drawer.set("served", served && { ...served, correctable: [], damaged: 0 });
    return games.map(({ code }) => code);
  });
  await inTurns(ids, async (drawer, id) => {
    const game = await find(drawer, id);
    if (!game) return;
    await remove(drawer, game);
    await deleteItem(drawer, keyOf(game));
  });
}

/** Deletes here too what was deleted on another device. */
export const followDeletion = async () =>
  inTurns(await read((drawer) => drawer.list("leftover/")), async (drawer, key) => {
    const item = await itemIn(drawer, key);
    if (!item || !isDeletion(item.stamp)) return;
    const game = await find(drawer, `${item.held}`);
    if (game) await remove(drawer, game);
    await saveItem(drawer, { ...item, held: undefined });
  });

/** @type {(all: string[], deleteOne: (drawer: Drawer, one: string) => Promise<void>) => Promise<void>} */
async function inTurns(all, deleteOne) {
  for (const part of inParts(all, PART))
    await write(async (drawer) => {
      for (const one of part) await deleteOne(drawer, one);
    });
  // What has stayed may now be the first of its day.
  await write(async (drawer) => {
    const staying = [...(await drawer.list("open/")), ...(await drawer.list("done/"))];
    for (const { code } of staying.filter((game) => game.replay)) {
      const game = await find(drawer, code);
      if (game?.practice) await settle(drawer, game);
    }
  });
}
