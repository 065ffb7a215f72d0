// Entries on a deal, and which try at a day counts. The twin of `actions/deals.py`.

import { addDays, today } from "../../ui/days.js";
import { newId } from "./chance.js";
import { load, occasionsOf, save, triesIn } from "./shelf.js";
import { isName, newGame, newPlayer } from "./steps.js";
import { isFinished, summaryOf } from "./view.js";

const HOUR = 3600 * 1000;
const dateAt = (/** @type {number} */ time) => new Date(time).toISOString().slice(0, 10);

/** The dates that are today somewhere. */
export const openDays = () => [-12, 0, 14].map((hours) => dateAt(Date.now() + hours * HOUR));

/** First tries before replays, then the furthest, then the first to finish. @type {(drawer: Drawer, occasion: string) => Promise<DeviceGame[]>} */
export async function entriesOn(drawer, occasion) {
  const ids = await drawer.list(`entry/${occasion}`);
  return (await Promise.all(ids.map((id) => load(drawer, id)))).sort(
    (a, b) =>
      +a.replay - +b.replay ||
      b.rounds.length - a.rounds.length ||
      Number(a.finished_at) - Number(b.finished_at),
  );
}

/** The game that entering would lead back to. @type {(drawer: Drawer, deal: Deal) => Promise<DeviceGame | undefined>} */
export async function entryOn(drawer, deal) {
  const [own] = await entriesOn(drawer, occasionsOf(deal, deal.colour)[0]);
  const [daily] = own || !deal.day ? [] : await entriesOn(drawer, deal.day);
  // A second game beside a first try would be a free look at the rolls.
  return own ?? (daily && !daily.replay && !isFinished(daily) ? daily : undefined);
}

/** A server cannot know the player's date, but here a day that is over is too late. @type {(drawer: Drawer, day: string | null) => Promise<boolean>} */
export const wouldCount = async (drawer, day) =>
  day !== null && day >= today() && !(day in (await triesIn(drawer)));

/** @type {(drawer: Drawer, name: string, deal: Deal) => Promise<string>} */
export async function enter(drawer, name, deal) {
  const { layout, colour, rolls, day, rival } = deal;
  const entry = await entryOn(drawer, deal);
  if (entry) return (await save(drawer, { ...entry, rival: entry.rival ?? rival })).id;
  const replay = !(await wouldCount(drawer, day));
  const players = [newPlayer(colour, isName(name) ? name : "")];
  const game = { ...newGame(newId(), layout), players, started: true, rolls, rival, replay };
  return (await save(drawer, { ...game, day: replay && rival ? null : day })).id;
}

/** When two devices' tries at a day meet, one that is behind goes on as a replay. @type {(drawer: Drawer, arrived: DeviceGame) => Promise<void>} */
export async function settleFirstTry(drawer, { day, replay }) {
  for (const game of day && !replay ? (await entriesOn(drawer, day)).slice(1) : []) {
    if (!isFinished(game)) await save(drawer, { ...game, replay: true });
  }
}

/** @type {(drawer: Drawer, day: string) => Promise<Api.Daily>} */
export async function dailyIn(drawer, day) {
  const [[entry], tries] = [await entriesOn(drawer, day), await triesIn(drawer)];
  // Today's game may still be to come, so it does not break the run.
  const last = tries[day] ? day : addDays(day, -1);
  let streak = 0;
  while (tries[addDays(last, -streak)]) streak++;
  return {
    first_try: entry && !entry.replay ? summaryOf(entry) : null,
    used: day in tries,
    streak,
  };
}

/** Ends the streak. A day that can still be played stays used up. @param {Drawer} drawer */
export async function forgetTries(drawer) {
  const used = Object.keys(await triesIn(drawer)).filter((day) => openDays().includes(day));
  drawer.set("tries", Object.fromEntries(used.map((day) => [day, false])));
}
