// Where a game runs depends on who plays, never on the network: on a server if other devices take
// part, and else here. What the first roll does not need loads when it is asked for.

import { Refusal } from "../ui/notices.js";
import { engine } from "./device/engine/client.js";
import { dailyIn } from "./device/entries.js";
import { isOverdue } from "./device/shelf.js";
import { changes, keepsAll, read, write } from "./device/storage.js";
import { tables } from "./device/tables.js";

const hasServer = document.documentElement.dataset.server !== "none";
const SERVER_CODE = 8;
const SERVER_TOKEN = /^[0-9a-f]{16}(?![0-9a-z])/i;

const deals = () => import("./device/deals.js");
const past = () => import("./device/history.js");
const syncing = () => import("./sync.js");
const moving = () => import("./transfer.js");
const services = async () => (await import("./server/services.js")).services;

/** The server's games. @param {string} [refusal] the code to refuse with where there is no server */
async function server(refusal = "no_server") {
  if (!hasServer) throw new Refusal(refusal);
  return (await import("./server/games.js")).games;
}

/** Whether it is the long id of a game on this device. A server's code is short, even if typed with spaces or dashes. @param {string} code */
const isHere = (code) => code.length > 3 * SERVER_CODE;
/** @param {string} code */
const sideOf = async (code) => (isHere(code) ? tables : server());
/** The first release's links name a game on their server. @param {string} token */
const readerOf = (token) => (SERVER_TOKEN.test(token) ? server("no_such_challenge") : deals());

/** Nothing waits for it, and the next one makes up for a failure. */
async function syncSoon() {
  const loaded = hasServer ? await syncing().catch(() => null) : null;
  await loaded?.sync().catch((error) => error instanceof Refusal || reportError(error));
}

/** @returns {Promise<Summary[]>} as last seen */
const tablesOnServer = async () => (await read((drawer) => drawer.get("tables"))) ?? [];

async function overview() {
  const [own, shared] = await Promise.all([tables.overview(), tablesOnServer()]);
  // An overdue daily game shows as a replay already. Its next move will store that.
  const marked = own.under_way.map((game) => (isOverdue(game) ? { ...game, replay: true } : game));
  const [matches, clubs] = await read((it) => Promise.all([it.get("matches"), it.get("clubs")]));
  return { ...own, under_way: [...shared, ...marked], matches, clubs };
}

/** @type {(record: Api.RecordJson) => Promise<Review>} */
const review = async (record) =>
  engine.supported
    ? engine.review(record)
    : (await server("no_engine")).reviewRecord({ ...record });

/** @type {Backend} */
export const backend = {
  hasBots: engine.supported || hasServer,
  keepsAll,
  warmUp: async () => (engine.supported ? engine.warmUp() : undefined),
  watch(signal, action) {
    for (const change of ["elsewhere", "synced"])
      changes.addEventListener(change, action, { signal });
  },

  async newTable(plan) {
    const stranded = !engine.supported && plan.seats.some(([, taker]) => taker.bot);
    if (!plan.others && !stranded) return tables.newTable(plan);
    return (await server(stranded ? "no_engine" : undefined)).newTable(plan);
  },
  async openTable(code, signal) {
    const table = await (await sideOf(code)).openTable(code, signal);
    let over = false;
    table.addEventListener("change", () => {
      if (!over && table.view.phase === "finished") syncSoon();
      over = table.view.phase === "finished";
    });
    if (!isHere(code)) syncSoon(); // A deletion that is still owed must not take this game too.
    return table;
  },
  findTable: async (code) => (await sideOf(code)).findTable(code),
  setLayout: async (code, layout) => (await sideOf(code)).setLayout(code, layout),
  record: async (code) => (await sideOf(code)).record(code),
  async leaveTable(code) {
    await (await sideOf(code)).leaveTable(code);
    if (!isHere(code)) await (await syncing()).lookAtTables();
  },
  async rematch(code) {
    if (!isHere(code)) return (await server()).rematch(code);
    const { seats } = await tables.findTable(code);
    const stranded = !engine.supported && seats.some((seat) => seat.bot);
    const withOthers = seats.some((seat) => !seat.mine && !seat.bot);
    const played = hasServer && (stranded || withOthers) && (await (await syncing()).tableOf(code));
    if (played) return (await server()).rematch(played);
    if (stranded) throw new Refusal("no_engine");
    return tables.rematch(code);
  },
  async invite(code) {
    const moved = await (await server()).openLike(await tables.findTable(code));
    await tables.leaveTable(code);
    return moved;
  },
  async overview() {
    syncSoon();
    return overview();
  },

  async daily(day) {
    const [own, shared] = await Promise.all([read((it) => dailyIn(it, day)), tablesOnServer()]);
    const begun = shared.find((game) => game.day === day && !game.replay);
    return { ...own, first_try: own.first_try ?? begun ?? null };
  },
  async playDaily(day, name) {
    const { first_try } = await backend.daily(day);
    return first_try?.code ?? (await deals()).playDaily(day, name);
  },
  playedDays: async () => (await past()).playedDays((await overview()).under_way),
  async offerChallenge(code, { colour, name, helped, sheet }) {
    const [record, view] = await Promise.all([backend.record(code), backend.findTable(code)]);
    if (!view.game_id) throw new Refusal("not_finished");
    return (await deals()).linkTo(record, view.game_id, [{ colour, name, helped, sheet }]);
  },
  challenge: async (token) => (await readerOf(token)).challenge(token),
  playChallenge: async (token, name, colour) =>
    (await readerOf(token)).playChallenge(token, name, colour),
  contenders: async (code) => (await (isHere(code) ? deals() : server())).contenders(code),
  offerRolls: async (layout) => (await deals()).offerRolls(layout),
  gameOnRolls: async (token) => (await deals()).gameOnRolls(token),
  async offerResult(code, name) {
    if (isHere(code)) return (await deals()).offerResult(code, name);
    await (await syncing()).sync();
    return (await deals()).offerResult(String((await backend.findTable(code)).game_id), name);
  },
  result: async (token) => (await deals()).result(token),

  history: async (skip, rows) => (await past()).history(skip, rows),
  bestGames: () => read((drawer) => drawer.list("best/", 2)),
  school: async () => (await import("./device/school/index.js")).school,
  exportHistory: async () => (await past()).exportHistory(),
  importHistory: async (file) => (await past()).importHistory(file).finally(syncSoon),
  async deleteHistory() {
    const { forgetGames } = await past();
    await write(async (drawer) => {
      await forgetGames(drawer);
      drawer.set("deleted", hasServer || undefined);
    });
    syncSoon();
  },

  review: async (code) =>
    isHere(code) ? review(await tables.record(code)) : (await server()).review(code),
  async reviewRecord(record) {
    const { checkedRecord } = await import("./device/reading.js");
    return review(checkedRecord(record));
  },

  server: hasServer
    ? {
        info: async () => (await services()).info(),
        look: async (patience) => (await services()).look(patience),
        letPhonesIn: async () => (await services()).letPhonesIn(),
        findCode: async (code) => (await services()).findCode(code),
        matches: async () => (await import("./server/matches.js")).matches,
        qrCode: async (text) => (await services()).qrCode(text),
        sheetsLink: async (options) => (await services()).sheetsLink(options),
        clubs: async () => (await import("./server/clubs.js")).clubs,
        offerTransfer: async (carried) => (await moving()).offerTransfer(carried),
        redeemTransfer: async (token, adopt) => (await moving()).redeemTransfer(token, adopt),
      }
    : null,
};

addEventListener("online", syncSoon);
