import { addressOf, insist, PATIENT, request } from "./http.js";

/** @type {ServerOnly} */
export const services = {
  info: () => insist("GET /api/server", {}),
  look: () => request("GET /api/server", {}),
  letPhonesIn: () => request("POST /api/server/share", {}),
  qrCode: async (text) => (await insist("POST /api/qr", { body: { text } })).rows,
  offerTransfer: async () => (await request("POST /api/transfers", {})).token,
  redeemTransfer: (token) => insist("POST /api/transfers/redeem", { body: { token } }, PATIENT),
  sheetsLink: (query) => addressOf("GET /api/sheets.pdf", { query }),
};
