// The daily game, and links that carry rolls.

import { COLOURS, diceOf, HOUSE_LAYOUT, ROLLS, ROUNDS } from "../../rules/game.js";
import { scoreOf } from "../../rules/scoring.js";
import { today } from "../../ui/days.js";
import { Refusal } from "../../ui/notices.js";
import { newId, roll } from "./chance.js";
import { engine } from "./engine/client.js";
import { enter, entryOn, openDays, wouldCount } from "./entries.js";
import { entriesOn, find, load } from "./games.js";
import { pack, unpack } from "./link.js";
import { sha256 } from "./sha256.js";
import { read, write } from "./storage.js";
import { sheetOf, summaryOf } from "./view.js";

/** The twin of `tables/deals.py`. It must never change. @param {string} day @returns {Deal} */
export function dealOf(day) {
  const [first, ...draws] = Array.from({ length: 1 + ROUNDS }, (_, at) =>
    Number.parseInt(sha256(`knapp ${day} ${at}`).slice(0, 12), 16),
  );
  const rolls = draws.map((draw) => diceOf(draw % ROLLS));
  return { layout: HOUSE_LAYOUT, colour: COLOURS[first % 5], rolls, day, rival: null };
}

/** @type {Deals["playDaily"]} */
export async function playDaily(day, name) {
  if (day > today()) throw new Refusal("not_today");
  return write((store) => enter(store, name, dealOf(day)));
}

/** If these are today's rolls, it is that day's deal too. @type {(token: string, chosen?: Colour) => Deal} */
function dealIn(token, chosen = "red") {
  const { id, layout, rolls, results } = unpack(token);
  const { colour = chosen, name = "", sheet = null, helped = false } = results[0] ?? {};
  const same = (/** @type {Deal} */ daily) =>
    JSON.stringify([daily.layout, daily.colour, daily.rolls]) ===
    JSON.stringify([layout, colour, rolls]);
  const day = openDays().map(dealOf).find(same)?.day ?? null;
  return { layout, colour, rolls, day, rival: { id, name, sheet, helped } };
}

/** @type {(record: Pick<PastGame, "layout" | "rounds">, id: string, results: import("./link.js").Result[]) => string} */
export const linkTo = ({ layout, rounds }, id, results) =>
  pack({ id, layout, rolls: rounds.map((round) => round.dice), results });

/** @type {Deals["challenge"]} */
export async function challenge(token) {
  const deal = dealIn(token);
  if (!deal.rival?.sheet) throw new Refusal("broken_link");
  const { name, sheet, helped } = deal.rival;
  return read(async (store) => {
    const entry = await entryOn(store, deal);
    const day = (await wouldCount(store, deal.day)) ? deal.day : null;
    const terms = { name, colour: deal.colour, total: scoreOf(sheet).total, helped, day };
    return { ...terms, entry: entry ? summaryOf(entry) : null };
  });
}

/** @type {Deals["playChallenge"]} */
export const playChallenge = async (token, name, colour) =>
  write((store) => enter(store, name, dealIn(token, colour)));

/** @type {Deals["offerRolls"]} */
export const offerRolls = async (layout) =>
  pack({ id: newId(), layout, rolls: Array.from({ length: ROUNDS }, roll), results: [] });

/** @type {Deals["gameOnRolls"]} */
export const gameOnRolls = async (token) =>
  read(async (store) => (await entriesOn(store, `${unpack(token).id} `))[0]?.id ?? null);

/** @type {Deals["offerResult"]} */
export async function offerResult(code, name) {
  const game = await read((store) => load(store, code));
  const [{ colour, helped }] = game.players;
  const own = { colour, name, helped, sheet: sheetOf(game.rounds, colour).sheet };
  const { rival } = game;
  const beaten = rival?.sheet ? [{ ...rival, colour, sheet: rival.sheet }] : [];
  return linkTo(game, rival?.id ?? game.id, [own, ...beaten]);
}

/** @type {Deals["result"]} */
export async function result(token) {
  const { id, layout, results } = unpack(token);
  if (!results.length) throw new Refusal("broken_link");
  const { day } = dealIn(token);
  const [[entry], [daily], sent] = await read((store) =>
    Promise.all([entriesOn(store, `${id} `), day ? entriesOn(store, day) : [], find(store, id)]),
  );
  const own = sent?.players.filter((player) => player.mine).map((player) => player.colour) ?? [];
  const all = results.map((one, at) => ({ ...one, mine: at > 0 && own.includes(one.colour) }));
  // On fresh rolls the link holds only its sender's result, and one's own is here.
  if (results.length === 1 && entry?.finished_at) {
    const [player] = entry.players;
    const { sheet } = sheetOf(entry.rounds, player.colour);
    if (String(sheet) !== String(all[0].sheet)) all.push({ ...player, sheet });
  }
  const scored = all.map((one) => ({ ...one, score: scoreOf(one.sheet) }));
  const unplayed = entry?.finished_at === null || Boolean(day && !daily?.finished_at);
  return { layout, results: scored, unplayed };
}

/** Without the engine, it goes without the champion. @type {(record: Api.RecordJson, id: string | null) => Promise<Contender[]>} */
export async function contenders(record, id) {
  const rival = id ? (await read((store) => find(store, id)))?.rival : null;
  const sheet = await engine.championsSheet(record).catch(() => null);
  /** @type {(Pick<Contender, "who" | "name" | "helped"> & { sheet?: Rows | null })[]} */
  const all = [
    { who: "sender", name: rival?.name ?? "", helped: Boolean(rival?.helped), sheet: rival?.sheet },
    { who: "champion", name: "Champion", helped: false, sheet },
  ];
  return all.flatMap(({ sheet, ...one }) =>
    sheet ? [{ ...one, sheet, score: scoreOf(sheet) }] : [],
  );
}
