// Games in storage, with the lists that are written along with them, so that no screen has to
// read more games than it shows.

import { addDays, today } from "../../ui/days.js";
import { Refusal } from "../../ui/notices.js";
import { roll } from "./chance.js";
import { carryOn } from "./steps.js";
import { write } from "./storage.js";
import { isFinished, summaryOf } from "./view.js";

export const now = () => Date.now() / 1000;

const ascending = (/** @type {number} */ number) => String(number).padStart(14, "0");
const descending = (/** @type {number} */ number) => ascending(1e14 - 1 - number);

/** The player's total, unless they had several seats. @param {Summary} summary */
export function ownTotal({ seats }) {
  const own = seats.filter((seat) => seat.mine);
  return own.length === 1 ? own[0].total : null;
}

/** The names under which entries on a deal are listed. @type {(deal: Pick<Deal, "day" | "rival">, colour: Colour) => string[]} */
export const occasionsOf = ({ day, rival }, colour) =>
  [rival && `${rival.id} ${colour}`, day].flatMap((occasion) => occasion ?? []);

/** Puts a game into every list that it belongs in, or with -1 takes it out. @type {(drawer: Drawer, game: DeviceGame, sign: 1 | -1) => Promise<void>} */
async function file(drawer, game, sign) {
  /** @type {Drawer["set"]} */
  const set = (list, value) =>
    drawer.set(/** @type {typeof list} */ (list + game.id), sign > 0 ? value : undefined);
  const summary = summaryOf(game);
  const [saved, total] = [descending(game.saved_at), ownTotal(summary)];
  set("game/", game);
  for (const occasion of occasionsOf(game, game.players[0]?.colour))
    set(`entry/${occasion}/`, game.id);
  if (game.finished_at === null) return set(`open/${saved}/`, { ...summary, at: game.saved_at });
  set(`done/${descending(game.finished_at)}/${saved}/`, summary);
  if (total !== null && summary.sets_best)
    set(`best/${descending(total)}/${ascending(game.finished_at)}/`, { code: game.id, total });
  const { games, rated, points } = await tallyIn(drawer);
  drawer.set("tally", {
    games: games + sign,
    rated: rated + (total === null ? 0 : sign),
    points: points + sign * (total ?? 0),
  });
}

/** @type {(drawer: Drawer) => Promise<Stored["tally"]>} */
export const tallyIn = async (drawer) =>
  (await drawer.get("tally")) ?? { games: 0, rated: 0, points: 0 };

/** @type {(drawer: Drawer) => Promise<Record<string, boolean>>} */
export const triesIn = async (drawer) => (await drawer.get("tries")) ?? {};

/** A finished try stays finished. @type {(drawer: Drawer, noted: Record<string, boolean>) => Promise<void>} */
export async function noteTries(drawer, noted) {
  const tries = await triesIn(drawer);
  const news = Object.entries(noted).filter(([day, ended]) => !tries[day] && tries[day] !== ended);
  if (news.length) drawer.set("tries", { ...tries, ...Object.fromEntries(news) });
}

/** @type {(drawer: Drawer, id: string) => Promise<DeviceGame | undefined>} */
export const find = (drawer, id) => drawer.get(`game/${id}`);

/** @type {(drawer: Drawer, id: string) => Promise<DeviceGame>} */
export async function load(drawer, id) {
  const game = await find(drawer, id);
  if (!game) throw new Refusal("not_on_device");
  return game;
}

/** @type {(drawer: Drawer, game: DeviceGame) => Promise<DeviceGame>} */
export const save = async (drawer, game) => replace(drawer, await find(drawer, game.id), game);

/** With the next roll, if one is due. @type {(drawer: Drawer, before: DeviceGame | undefined, game: DeviceGame) => Promise<DeviceGame>} */
async function replace(drawer, before, game) {
  carryOn(game, roll, now());
  if (JSON.stringify(game) === JSON.stringify(before)) return game;
  if (before) await remove(drawer, before);
  const saved = { ...game, version: game.version + 1, saved_at: Date.now() };
  await file(drawer, saved, 1);
  if (isFinished(game)) drawer.set(`unsent/${game.id}`, game.id);
  if (game.day && !game.replay) await noteTries(drawer, { [game.day]: isFinished(game) });
  return saved;
}

/** @type {(drawer: Drawer, game: DeviceGame) => Promise<void>} */
export async function remove(drawer, game) {
  await file(drawer, game, -1);
  if (!isFinished(game)) return;
  drawer.set(`unsent/${game.id}`, undefined);
  drawer.set(`study/${game.id}`, undefined);
}

/** A daily game that was begun on its day counts if it ends by the next. @param {Summary | DeviceGame} game */
export const isOverdue = ({ day, finished_at }) =>
  finished_at === null && day !== null && addDays(day, 1) < today();

/** @type {(id: string, step: (game: DeviceGame) => void) => Promise<DeviceGame>} */
export const change = (id, step) =>
  write(async (drawer) => {
    const before = await load(drawer, id);
    const game = structuredClone(before);
    step(game);
    if (isOverdue(before)) game.replay = true;
    return replace(drawer, before, game);
  });
