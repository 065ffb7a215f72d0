// Tables that other devices can join, and the first release's links.

import { insist, request } from "./http.js";
import { ServerTable } from "./table.js";

/**
 * @typedef {object} Extras
 * @property {(lobby: DeviceGame) => Promise<string>} openLike
 * @property {(token: string) => Promise<Api.Challenge>} challenge
 * @property {(item: string) => Promise<string | undefined>} tableOf where that game was played
 */

/** @type {Omit<Tables, "overview"> & Coach & Extras} */
export const games = {
  async newTable({ setup, seats, start }) {
    const { code } = await request("POST /api/tables", { body: setup });
    for (const [colour, body] of seats) {
      await request("PUT /api/tables/{code}/seats/{colour}", { code, colour, body });
    }
    if (start) await request("POST /api/tables/{code}/start", { code });
    return code;
  },
  async openLike({
    layout,
    real_dice,
    players,
    first,
    help_for_all: on,
    games_before,
    bench = [],
  }) {
    const code = await games.newTable({
      setup: { layout, real_dice },
      seats: players.map(({ colour, name, bot }) => [colour, bot ? { bot } : { name }]),
      start: false,
      others: true,
    });
    if (first) await request("PUT /api/tables/{code}/first/{colour}", { code, colour: first });
    if (on) await request("PUT /api/tables/{code}/help", { code, body: { on } });
    if (games_before) {
      const regulars = players.filter((it) => it.wins_before !== undefined);
      const wins = Object.fromEntries(regulars.map((it) => [it.colour, Number(it.wins_before)]));
      const body = { games: games_before, wins, bench };
      await request("PUT /api/tables/{code}/evening", { code, body });
    }
    return code;
  },
  openTable: async (code, signal) => new ServerTable(code, signal),
  findTable: (code) => request("GET /api/tables/{code}", { code }),
  setLayout: (code, layout) => request("PUT /api/tables/{code}/setup", { code, body: { layout } }),
  leaveTable: (code) => request("DELETE /api/me/tables/{code}", { code }),
  record: (code) => request("GET /api/tables/{code}/record", { code }),
  async rematch(code) {
    // Even one who played alone may have a late arrival watching.
    const body = { lobby: true, unfinished: true };
    return (await request("POST /api/tables/{code}/rematch", { code, body })).code;
  },

  challenge: (token) => insist("GET /api/challenges/{token}", { token }),
  tableOf: async (item) => (await request("GET /api/sync/tables/{item}", { item }))[0],

  review: (code) => insist("GET /api/tables/{code}/review", { code }),
  reviewRecord: (body) => insist("POST /api/reviews", { body }),
};
