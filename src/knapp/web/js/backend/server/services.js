import { addressOf, insist, request } from "./http.js";

/** @type {Omit<ServerOnly, "offerTransfer" | "redeemTransfer">} */
export const services = {
  info: () => insist("GET /api/server", {}),
  look: (patience) => request("GET /api/server", {}, patience),
  letPhonesIn: () => request("POST /api/server/share", {}),
  qrCode: async (text) => (await insist("POST /api/qr", { body: { text } })).rows,
  sheetsLink: async (query) => addressOf("GET /api/sheets.pdf", { query }),
};
