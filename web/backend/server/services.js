import { addressOf, insist, request } from "./http.js";

/** @type {Omit<ServerOnly, "matches" | "clubs" | "devices">} */
export const services = {
  info: () => insist("GET /api/server", {}),
  look: (patience) => request("GET /api/server", {}, patience),
  letPhonesIn: () => request("POST /api/server/share", {}),
  findCode: (code) => request("GET /api/codes/{code}", { code }),
  qrCode: async (text) => (await insist("POST /api/qr", { body: { text } })).rows,
  sheetsLink: async (query) => addressOf("GET /api/sheets.pdf", { query }),
};
