import { addressOf, insist, request } from "./http.js";

/** @type {Omit<ServerOnly, "matches" | "clubs" | "devices">} */
export const services = {
  info: () => insist("GET /api/server", {}),
  look: (patience) => request("GET /api/server", {}, patience),
  letPhonesIn: () => request("POST /api/server/share", {}),
  findCode: (code) => request("GET /api/codes/{code}", { code }),
  sheetsLink: async (query) => addressOf("GET /api/sheets.pdf", { query }),
};
