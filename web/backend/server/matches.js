import { insist, PATIENT, request } from "./http.js";
import { Live } from "./live.js";

/** @extends {Live<MatchView>} @implements {LiveMatch} */
class ServerMatch extends Live {
  /** @type {LiveMatch["enter"]} */
  enter = async (name) =>
    (await request("POST /api/matches/{code}/entries", { code: this.code, body: { name } })).code;
  sheets = () => insist("GET /api/matches/{code}/sheets", { code: this.code });
  debrief = () => insist("GET /api/matches/{code}/debrief", { code: this.code }, PATIENT);

  /** @type {LiveMatch["showRoll"]} */
  showRoll = async (n) =>
    this.accept(await request("PUT /api/matches/{code}/rolls/{n}", { code: this.code, n }));
  /** @type {LiveMatch["hideRanking"]} */
  hideRanking = async (on) =>
    this.accept(await request("PUT /api/matches/{code}/hidden", { code: this.code, body: { on } }));
  /** @type {LiveMatch["askForSums"]} */
  askForSums = async (on) =>
    this.accept(await request("PUT /api/matches/{code}/sums", { code: this.code, body: { on } }));
  /** @type {LiveMatch["remove"]} */
  remove = async (number) =>
    this.accept(
      await request("DELETE /api/matches/{code}/entries/{number}", { code: this.code, number }),
    );
  end = async () => this.accept(await request("POST /api/matches/{code}/end", { code: this.code }));

  /** @type {LiveMatch["results"]} */
  results = (lang, separator) => {
    const takes = { code: this.code, query: { lang, separator } };
    return /** @type {Promise<any>} */ (request("GET /api/matches/{code}/results.csv", takes));
  };
}

/** @type {Matches} */
export const matches = {
  create: async (body) => (await request("POST /api/matches", { body })).code,
  open: (code, signal) => new ServerMatch("GET /api/matches/{code}", code, signal),
  find: (code) => request("GET /api/matches/{code}", { code }),
};
