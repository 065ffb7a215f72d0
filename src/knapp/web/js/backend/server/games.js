import { blameTheFile, insist, PATIENT, request } from "./http.js";
import { ServerTable } from "./table.js";

/** @type {Games} */
export const games = {
  async newTable({ setup, seats, start }) {
    const { code } = await request("POST /api/tables", { body: setup });
    for (const [colour, body] of seats) {
      await request("PUT /api/tables/{code}/seats/{colour}", { code, colour, body });
    }
    if (start) await request("POST /api/tables/{code}/start", { code });
    return code;
  },
  openTable: (code, signal) => new ServerTable(code, signal),
  findTable: (code) => request("GET /api/tables/{code}", { code }),
  setLayout: (code, layout) => request("PUT /api/tables/{code}/setup", { code, body: { layout } }),
  leaveTable: (code) => request("DELETE /api/me/tables/{code}", { code }),
  record: (code) => request("GET /api/tables/{code}/record", { code }),
  overview: () => insist("GET /api/me", {}),

  daily: (day) => insist("GET /api/daily/{day}", { day }),
  playDaily: async (day, name) =>
    (await request("POST /api/daily/{day}", { day, body: { name } })).code,
  offerChallenge: async (code, colour) =>
    (await request("POST /api/tables/{code}/challenges/{colour}", { code, colour })).token,
  challenge: (token) => insist("GET /api/challenges/{token}", { token }),
  playChallenge: async (token, name) =>
    (await request("POST /api/challenges/{token}", { token, body: { name } })).code,
  contenders: (code) => insist("GET /api/tables/{code}/comparison", { code }),

  history: (skip) => insist("GET /api/me/history", { query: { skip } }),
  trend: async () => (await insist("GET /api/me/history/trend", {})).games,
  async exportHistory() {
    const file = await request("GET /api/me/history/export", {}, PATIENT);
    return { file, unreadable: Number(file.unreadable ?? 0) };
  },
  importHistory: async (file) => (await import("./import.js")).importInParts(file),
  deleteHistory: () => request("DELETE /api/me/history", {}, PATIENT),

  review: (code) => insist("GET /api/tables/{code}/review", { code }),
  reviewRecord: (body) => insist("POST /api/reviews", { body }).catch(blameTheFile),
};
