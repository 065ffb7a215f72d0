// Entries on a deal, and the streak that follows from the daily ones.

import { addDays, today } from "../../ui/days.js";
import { newId } from "./chance.js";
import { assertItem, factsIn, itemIn, keyOf } from "./items.js";
import { entriesOn, load, now, occasionsOf, save } from "./shelf.js";
import { isName, newGame, newPlayer } from "./steps.js";
import { read, write } from "./storage.js";
import { isFinished, isPractice, summaryOf } from "./view.js";

const HOUR = 3600;
const dateAt = (/** @type {number} */ time) => new Date(1000 * time).toISOString().slice(0, 10);
const utcOffset = () => -new Date().getTimezoneOffset() || 0;

/** The dates that are today somewhere. */
export const openDays = () => [-12, 0, 14].map((hours) => dateAt(now() + hours * HOUR));

/** @type {(drawer: Drawer, day: string) => Promise<DeviceGame | undefined>} */
const firstTryOn = async (drawer, day) =>
  (await entriesOn(drawer, day)).find((game) => !isPractice(game));

/** @type {(drawer: Drawer, day: string) => Promise<boolean>} */
const isUsed = async (drawer, day) =>
  Boolean((await itemIn(drawer, `tried/${day}`))?.held || (await firstTryOn(drawer, day)));

/** The game that entering would lead back to. @type {(drawer: Drawer, deal: Deal) => Promise<DeviceGame | undefined>} */
export async function entryOn(drawer, deal) {
  const [own] = await entriesOn(drawer, occasionsOf(deal, deal.colour)[0]);
  const daily = own || !deal.day ? undefined : await firstTryOn(drawer, deal.day);
  // A second game beside a first try would be a free look at the rolls.
  return own ?? (daily && !isFinished(daily) ? daily : undefined);
}

/** @type {(drawer: Drawer, day: string | null) => Promise<boolean>} */
export const wouldCount = async (drawer, day) =>
  day !== null && day >= today() && !(await isUsed(drawer, day));

/** @type {(drawer: Drawer, name: string, deal: Deal) => Promise<string>} */
export async function enter(drawer, name, deal) {
  const { layout, colour, rolls, day, rival } = deal;
  const entry = await entryOn(drawer, deal);
  if (entry) return (await save(drawer, { ...entry, rival: entry.rival ?? rival })).id;
  const replay = !(await wouldCount(drawer, day));
  const players = [newPlayer(colour, isName(name) ? name : "")];
  const game = { ...newGame(newId(), layout), players, started: true, rolls, rival, replay };
  const dated = replay ? { day: rival ? null : day } : { day, utc_offset: utcOffset() };
  return (await save(drawer, { ...game, ...dated })).id;
}

/** @type {(drawer: Drawer, day: string) => Promise<Daily>} */
export async function dailyIn(drawer, day) {
  const [entry, counted] = [await firstTryOn(drawer, day), await factsIn(drawer, "counted")];
  const noted = new Set(counted);
  let streak = 0;
  for (let at = day; ; at = addDays(at, -1)) {
    if (noted.has(at) || (await firstTryOn(drawer, at))?.finished_at) streak++;
    // Today's game may still be to come, so it does not break the run.
    else if (at !== day && !(await wasFlownOver(drawer, at))) break;
  }
  return { first_try: entry ? summaryOf(entry) : null, used: await isUsed(drawer, day), streak };
}

/** Whether the player never had that day, as they crossed the date line. @type {(drawer: Drawer, day: string) => Promise<boolean>} */
async function wasFlownOver(drawer, day) {
  const [before, next] = [await firstTryOn(drawer, addDays(day, -1)), addDays(day, 1)];
  const present = next === today() ? { finished_at: now(), utc_offset: utcOffset() } : undefined;
  const after = (await firstTryOn(drawer, next)) ?? present;
  if (!before?.finished_at || !after) return false;
  if (before.utc_offset === undefined || after.utc_offset === undefined)
    return (after.finished_at ?? now()) - before.finished_at < 24 * HOUR;
  return after.utc_offset - before.utc_offset >= 12 * 60;
}

/** A daily game that ended too late, but in the future, only met a clock that was wrong. */
export async function undoWrongClock() {
  const latest = await read((drawer) => drawer.list("done/", 5));
  for (const { code, day, replay, finished_at } of latest) {
    if (!day || !replay || day > today() || Number(finished_at) < now() + 12 * HOUR) continue;
    await write(async (drawer) => {
      const { overdue, ...game } = await load(drawer, code);
      if (!overdue) return;
      const ended = Math.floor(Math.min(now(), Date.parse(day) / 1000 + 24 * HOUR));
      await save(drawer, { ...game, replay: false, finished_at: ended });
      await assertItem(drawer, keyOf(game), code);
    });
  }
}
