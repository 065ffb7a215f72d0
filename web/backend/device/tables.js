import { HOUSE_LAYOUT } from "../../rules/game.js";
import { newId } from "./chance.js";
import { asOfToday, change, find, load, now, remove, save, settle } from "./shelf.js";
import { newGame, rematchOf, setUp, start, takeSeat } from "./steps.js";
import { read, write } from "./storage.js";
import { DeviceTable } from "./table.js";
import { recordOf, viewOf } from "./view.js";

const MOST_UNDER_WAY = 50;
const LOBBY_MILLISECONDS = 7 * 24 * 3600 * 1000;

/** @type {Tables} */
export const tables = {
  newTable: (plan) =>
    write(async (drawer) => {
      await clearOldLobbies(drawer);
      const game = newGame(newId(), HOUSE_LAYOUT);
      setUp(game, plan.setup);
      for (const [colour, taker] of plan.seats) takeSeat(game, colour, taker);
      if (plan.start) start(game);
      return (await save(drawer, game)).id;
    }),
  openTable: async (code, signal) => new DeviceTable(code, signal),
  findTable: (code) => read(async (drawer) => viewOf(asOfToday(await load(drawer, code)), now())),
  setLayout: (code, layout) => change(code, (game) => setUp(game, { layout })),
  leaveTable: (code) =>
    write(async (drawer) => {
      const game = await find(drawer, code);
      if (game?.finished_at !== null) return;
      await remove(drawer, game);
      await settle(drawer, game);
    }),
  rematch: (code) =>
    write(async (drawer) => {
      const game = await load(drawer, code);
      /** @type {DeviceGame | undefined} */
      let later = game;
      do later = later.rematch ? await find(drawer, later.rematch) : undefined;
      while (later && later.finished_at !== null);
      if (later) return later.id;
      // Where people share the device, some may have come or gone.
      const people = [...game.players, ...(game.bench ?? [])].filter(({ mine }) => mine);
      const { id } = await save(drawer, rematchOf(game, newId(), people.length > 1));
      await save(drawer, { ...game, rematch: id });
      return id;
    }),
  record: (code) => read(async (drawer) => recordOf(await load(drawer, code))),
  overview: () =>
    read(async (drawer) => ({
      under_way: (await drawer.list("open/", MOST_UNDER_WAY)).map(asOfToday),
      best: (await drawer.list("best/", 1))[0] ?? null,
    })),
};

/** @param {Drawer} drawer */
async function clearOldLobbies(drawer) {
  for (const { code, phase, at } of await drawer.list("open/")) {
    if (phase === "lobby" && at < Date.now() - LOBBY_MILLISECONDS)
      await remove(drawer, await load(drawer, code));
  }
}
