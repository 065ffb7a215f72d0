// Entries on a deal, and the streak that follows from the daily ones.

import { addDays, today } from "../../ui/days.js";
import { newId } from "./chance.js";
import { entriesOn, load, now, occasionsOf, save } from "./games.js";
import { assertItem, factsIn, itemIn, keyOf } from "./items.js";
import { isName, newGame, newPlayer } from "./steps.js";
import { read, write } from "./storage.js";
import { isFinished, isPractice, summaryOf } from "./view.js";

const HOUR = 3600;
const dateAt = (/** @type {number} */ time) => new Date(1000 * time).toISOString().slice(0, 10);
const utcOffset = () => -new Date().getTimezoneOffset() || 0;

/** The dates that are today somewhere. */
export const openDays = () => [-12, 0, 14].map((hours) => dateAt(now() + hours * HOUR));

/** @type {(store: Store, day: string) => Promise<DeviceGame | undefined>} */
const firstTryOn = async (store, day) =>
  (await entriesOn(store, day)).find((game) => !isPractice(game));

/** @type {(store: Store, day: string) => Promise<boolean>} */
const isUsed = async (store, day) =>
  Boolean((await itemIn(store, `tried/${day}`))?.held || (await firstTryOn(store, day)));

/** The game that entering would lead back to. @type {(store: Store, deal: Deal) => Promise<DeviceGame | undefined>} */
export async function entryOn(store, deal) {
  const [own] = await entriesOn(store, occasionsOf(deal, deal.colour)[0]);
  const daily = own || !deal.day ? undefined : await firstTryOn(store, deal.day);
  // A second game beside a first try would be a free look at the rolls.
  return own ?? (daily && !isFinished(daily) ? daily : undefined);
}

/** @type {(store: Store, day: string | null) => Promise<boolean>} */
export const wouldCount = async (store, day) =>
  day !== null && day >= today() && !(await isUsed(store, day));

/** @type {(store: Store, name: string, deal: Deal) => Promise<string>} */
export async function enter(store, name, deal) {
  const { layout, colour, rolls, day, rival } = deal;
  const entry = await entryOn(store, deal);
  if (entry) return (await save(store, { ...entry, rival: entry.rival ?? rival })).id;
  const replay = !(await wouldCount(store, day));
  const players = [newPlayer(colour, isName(name) ? name : "")];
  const game = { ...newGame(newId(), layout), players, started: true, rolls, rival, replay };
  const dated = replay ? { day: rival ? null : day } : { day, utc_offset: utcOffset() };
  return (await save(store, { ...game, ...dated })).id;
}

/** @type {(store: Store, day: string) => Promise<Daily>} */
export async function dailyIn(store, day) {
  const [entry, counted] = [await firstTryOn(store, day), await factsIn(store, "counted")];
  const noted = new Set(counted);
  let streak = 0;
  for (let at = day; ; at = addDays(at, -1)) {
    if (noted.has(at) || (await firstTryOn(store, at))?.finished_at) streak++;
    // Today's game may still be to come, so it does not break the run.
    else if (at !== day && !(await wasFlownOver(store, at))) break;
  }
  return { first_try: entry ? summaryOf(entry) : null, used: await isUsed(store, day), streak };
}

/** Whether the player never had that day, as they crossed the date line. @type {(store: Store, day: string) => Promise<boolean>} */
async function wasFlownOver(store, day) {
  const [before, next] = [await firstTryOn(store, addDays(day, -1)), addDays(day, 1)];
  const present = next === today() ? { finished_at: now(), utc_offset: utcOffset() } : undefined;
  const after = (await firstTryOn(store, next)) ?? present;
  if (!before?.finished_at || !after) return false;
  if (before.utc_offset === undefined || after.utc_offset === undefined)
    return (after.finished_at ?? now()) - before.finished_at < 24 * HOUR;
  return after.utc_offset - before.utc_offset >= 12 * 60;
}

/** A daily game that ended too late, but in the future, only met a clock that was wrong. */
export async function undoWrongClock() {
  const latest = await read((store) => store.list("done/", 5));
  for (const { code, day, replay, finished_at } of latest) {
    if (!day || !replay || day > today() || Number(finished_at) < now() + 12 * HOUR) continue;
    await write(async (store) => {
      const { overdue, ...game } = await load(store, code);
      if (!overdue) return;
      const ended = Math.floor(Math.min(now(), Date.parse(day) / 1000 + 24 * HOUR));
      await save(store, { ...game, replay: false, finished_at: ended });
      await assertItem(store, keyOf(game), code);
    });
  }
}
