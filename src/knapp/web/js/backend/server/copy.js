// The server as the keeper of a copy of the history, and as the way to another device.

import { deviceKey, insist, PATIENT, request } from "./http.js";

export const copy = {
  key: deviceKey,
  overview: () => request("GET /api/me", {}),
  /** @param {string} seen */
  index: (seen) => request("GET /api/me/history/index", { query: { seen } }),
  /** @param {HistoryFile} body */
  add: (body) =>
    request("POST /api/me/history/import", { query: { skip_damaged: true }, body }, PATIENT),
  /** @param {string[]} codes */
  games: async (codes) =>
    /** @type {unknown[]} */ (
      (await request("POST /api/me/history/export", { body: { codes } }, PATIENT)).games
    ),
  erase: () => request("DELETE /api/me/history", {}, PATIENT),

  /** @param {Record<string, unknown>} parcel */
  offerTransfer: async (parcel) =>
    (await request("POST /api/transfers", { body: { parcel } })).token,
  /** @param {string} token */
  collectParcel: (token) => insist("POST /api/transfers/parcel", { body: { token } }),
  /** @param {string} token */
  redeemTransfer: (token) => insist("POST /api/transfers/redeem", { body: { token } }, PATIENT),
};
