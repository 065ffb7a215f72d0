// The finished games on this device.

import { Refusal } from "../../ui/notices.js";
import { forgetTries, settleFirstTry } from "./entries.js";
import { historyOf, readPastGame } from "./reading.js";
import { addLearned } from "./school/learned.js";
import { find, load, noteTries, remove, save, tallyIn, triesIn } from "./shelf.js";
import { read, write } from "./storage.js";

const PAGE = 20;
/** Long work takes so many games at a time, and leaves the page responsive. */
const PART = 100;

/** @type {PastGames["history"]} */
export const history = (skip, rows = PAGE) =>
  read(async (drawer) => {
    const { games: count, rated, points } = await tallyIn(drawer);
    const games = (await drawer.list("done/", skip + rows)).slice(skip);
    const unreadable = (await drawer.get("unreadable")) ?? 0;
    return { count, mean: rated ? points / rated : null, games, unreadable };
  });

/** @param {Summary[]} underWay */
export const playedDays = (underWay) =>
  read(async (drawer) => {
    /** @type {Record<string, PlayedDay>} */
    const days = {};
    for (const [day, counts] of Object.entries(await triesIn(drawer)))
      days[day] = { code: null, total: null, counts };
    // Later ones replace earlier ones, so the first try that was finished first stands.
    const games = [...underWay, ...(await drawer.list("done/"))].filter((game) => game.day);
    for (const game of games.sort((a, b) => +b.replay - +a.replay)) {
      const total = game.phase === "finished" ? game.seats[0].total : null;
      days[String(game.day)] = { code: game.code, total, counts: !game.replay };
    }
    return days;
  });

/** @type {(drawer: Drawer, most?: number) => Promise<DeviceGame[]>} */
const finishedIn = async (drawer, most) =>
  Promise.all((await drawer.list("done/", most)).map(({ code }) => load(drawer, code)));

/** @type {PastGames["exportHistory"]} */
export const exportHistory = () =>
  read(async (drawer) => ({
    file: { ...historyOf(await finishedIn(drawer)), learned: await drawer.get("learned") },
    unreadable: (await drawer.get("unreadable")) ?? 0,
  }));

/** A finished game also takes the place of its own beginning. @type {(drawer: Drawer, game: DeviceGame) => Promise<boolean>} */
export async function addIfNew(drawer, game) {
  const known = await find(drawer, game.id);
  if (known && known.rounds.length >= game.rounds.length) return false;
  await settleFirstTry(drawer, await save(drawer, { ...game, version: known?.version ?? 0 }));
  return true;
}

/** @type {PastGames["importHistory"]} */
export async function importHistory({ version, games, learned }) {
  /** @type {ImportOutcome} */
  const outcome = { added: 0, damaged: [] };
  if (version !== 1) {
    const cause = `this knapp reads history version 1, not ${version}`;
    return { ...outcome, stopped: new Refusal("unreadable", cause) };
  }
  for (let end = games.length; end > 0; end -= PART) {
    await write(async (drawer) => {
      for (let at = end - 1; at >= Math.max(end - PART, 0); at--) {
        try {
          if (await addIfNew(drawer, readPastGame(games[at]))) outcome.added++;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          outcome.damaged.unshift({ game: at + 1, message: error.detail });
        }
      }
    });
  }
  if (await write((drawer) => addLearned(drawer, learned))) outcome.learned = true;
  return outcome;
}

/** @type {(drawer: Drawer, chosen?: (game: DeviceGame) => unknown) => Promise<void>} */
export async function forgetGames(drawer, chosen = () => true) {
  await forgetTries(drawer);
  drawer.set("unreadable", undefined);
  drawer.set("learned", undefined);
  for (const game of await finishedIn(drawer)) {
    if (chosen(game)) await remove(drawer, game);
    else if (game.day && !game.replay) await noteTries(drawer, { [game.day]: true });
  }
}
