// Records and histories from files. The twin of `formats/record.py` and `tables/history.py`.

import { COLOURS, HOUSE_LAYOUT, LETTERS, ROUNDS } from "../../rules/game.js";
import { Refusal } from "../../ui/notices.js";
import { sha256 } from "./sha256.js";
import { isName, newGame, newPlayer, play } from "./steps.js";
import { isFinished, recordOf } from "./view.js";

const LEVELS = ["champion", "instant", "hard", "medium", "easy", "greedy", "random"];
/** In seconds: the last day of the year 9999. */
const LATEST = 253402214400;

/** @type {(holds: unknown, cause: string) => asserts holds} */
function need(holds, cause) {
  if (!holds) throw new Refusal("unreadable", cause);
}

/** @type {(value: any, low: number, high: number) => boolean} */
const within = (value, low, high) => Number.isInteger(value) && low <= value && value <= high;
/** @type {(value: any, each: (item: any) => boolean) => boolean} */
const fiveOf = (value, each) => Array.isArray(value) && value.length === 5 && value.every(each);
/** @param {any} id */
const isId = (id) => typeof id === "string" && /^[0-9a-f]{32}$/.test(id);
/** @param {any} name */
const isText = (name) => typeof name === "string" && isName(name);
/** @param {any} dice */
const isRoll = (dice) => COLOURS.every((die) => within(dice?.[die], 1, 6));
/** @param {any} day */
const isDay = (day) => new Date(day).toJSON()?.slice(0, 10) === day;

/** @param {any} rows */
export const isLayout = (rows) =>
  fiveOf(rows, (row) => typeof row === "string" && row.length === 5) &&
  [...LETTERS].every((letter) => rows.join("").split(letter).length === 6);

/** A full one. @param {any} rows */
export const isSheet = (rows) => fiveOf(rows, (row) => fiveOf(row, (sum) => within(sum, 2, 12)));

/** Checks a record by playing it through. @param {any} data @returns {DeviceGame} */
function readRecord(data) {
  need(data?.format === "knapp-game", 'not a game record: "format" must be "knapp-game"');
  need(data.version === 1, `this knapp reads record version 1, not ${data.version}`);
  const game = { ...newGame("", data.layout ?? HOUSE_LAYOUT), started: true };
  need(isLayout(game.layout), "the layout must have five cells of each colour");
  need(Array.isArray(data.players) && data.players.length, "a game needs at least one player");
  for (const [at, player] of data.players.entries()) {
    const free = COLOURS.filter((colour) => !game.players.some((one) => one.colour === colour));
    need(free.includes(player?.colour), `player ${at + 1} needs a colour of their own`);
    const { colour, name = "" } = player;
    need(isText(name), `player ${at + 1}: that is not a name`);
    game.players.push(newPlayer(colour, name));
  }
  need(Array.isArray(data.rounds) && data.rounds.length <= ROUNDS, '"rounds" must list up to 25');
  for (const [at, round] of data.rounds.entries()) replay(game, round, `round ${at + 1}`);
  return game;
}

/** @param {unknown} data */
export const checkedRecord = (data) => recordOf(readRecord(data));

/** @type {(game: DeviceGame, round: any, place: string) => void} */
function replay(game, round, place) {
  need(isRoll(round?.dice), `${place}: each of the five dice must show 1 to 6`);
  const movers = COLOURS.filter((colour) => round.moves?.[colour]);
  need(movers.length === game.players.length, `${place}: each player must have one move`);
  const { red, blue, black, yellow, green } = round.dice;
  game.open = { dice: { red, blue, black, yellow, green }, moves: {} };
  for (const { colour } of game.players) {
    try {
      play(game, colour, round.moves[colour]);
    } catch {
      need(false, `${place}: ${colour}'s move is not one that the rules allow`);
    }
  }
}

/** A game of a history. @param {any} data @returns {DeviceGame} */
export function readPastGame(data) {
  const game = readRecord(data);
  need(isFinished(game), "the game is not finished");
  need(within(data.finished_at, 0, LATEST - 1), '"finished_at" is not a time in seconds');
  need(!data.id || isId(data.id), '"id" must be 32 hexadecimal digits');
  const marked = { ...withMarks(game, data), finished_at: data.finished_at, imported: true };
  return { ...marked, id: data.id || derivedId(game, data) };
}

/** One that another device of the player's has sent on. @param {any} data @returns {DeviceGame} */
export function readDeviceGame(data) {
  const game = withMarks(readRecord({ ...data, format: "knapp-game", version: 1 }), data);
  const { id, started, open, rolls, next_roll, correction, help_for_all, finished_at } = data;
  const dice = [open?.dice, next_roll, ...(rolls ?? [])].filter(Boolean);
  need(isId(id) && dice.every(isRoll), "it is damaged");
  need(isFinished(game) ? within(finished_at, 0, LATEST) : finished_at === null, "it is damaged");
  game.open = open ? { dice: open.dice, moves: {} } : null;
  for (const { colour } of game.players) {
    if (open?.moves?.[colour]) play(game, colour, open.moves[colour]);
  }
  if (within(data.games_before, 1, LATEST)) {
    Object.assign(game, { games_before: data.games_before, bench: [] });
    for (const [at, { wins_before: wins }] of data.players.entries())
      if (within(wins, 0, data.games_before)) game.players[at].wins_before = wins;
  }
  return { ...game, id, started, rolls, next_roll, correction, help_for_all, finished_at };
}

/** @type {(game: DeviceGame, data: any) => DeviceGame} */
function withMarks(game, data) {
  const players = game.players.map((player, at) => {
    const { mine, bot = null, helped, stand_in_rounds = [] } = data.players[at];
    need(bot === null || LEVELS.includes(bot), `${player.colour}: there is no such bot`);
    need(Array.isArray(stand_in_rounds), '"stand_in_rounds" must be a list');
    const rounds = game.rounds.map((_, n) => n + 1).filter((n) => stand_in_rounds.includes(n));
    const marks = { mine: mine === true && !bot, helped: helped === true };
    return { ...player, ...marks, bot, stand_in_rounds: rounds };
  });
  const { day = null, replay, real_dice } = data;
  need(day === null || isDay(day), '"day" is not a date');
  const rival = data.rival ? readRival(data.rival) : null;
  if (real_dice === true) return { ...game, players, real_dice };
  if (data.match && !day && !rival && players.length === 1) {
    need(
      typeof data.match === "string" && /^[0-9A-Z]{8}$/.test(data.match),
      '"match" is not a code',
    );
    return { ...game, players, replay: replay === true, match: data.match };
  }
  return { ...game, players, day, rival, replay: replay === true || Boolean(rival && !day) };
}

/** @param {any} data @returns {Rival} */
function readRival({ id, name, sheet = null, helped }) {
  need(isId(id) && isText(name) && (!sheet || isSheet(sheet)), "its rival is damaged");
  return { id, name, sheet: sheet || null, helped: helped === true };
}

/** For a game from before there were ids. @type {(game: DeviceGame, data: any) => string} */
function derivedId({ layout, players, rounds }, { finished_at, day, replay }) {
  const lines = rounds.map(({ dice, moves }) =>
    [
      COLOURS.map((die) => dice[die]).join(""),
      ...players.map(({ colour }) => `${colour}:${moves[colour]?.cell}:${moves[colour]?.sum}`),
    ].join(" "),
  );
  const marks = [finished_at, day ?? "", replay === true ? "replay" : ""];
  return sha256([...layout, ...lines, ...marks].join("\n")).slice(0, 32);
}

/** @param {DeviceGame[]} games */
export const historyOf = (games) => ({
  format: "knapp-history",
  version: 1,
  games: games.map((game) => {
    const { id, finished_at, day, replay, real_dice, rival, match } = game;
    const players = game.players.map(({ wins_before, ...player }) => player);
    const kind = { day, replay, real_dice, rival, ...(match && { match }) };
    return { ...recordOf(game), players, id, finished_at, ...kind };
  }),
});
