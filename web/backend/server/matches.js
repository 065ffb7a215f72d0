import { insist, PATIENT, request } from "./http.js";
import { Live } from "./live.js";

/** @typedef {{ [R in keyof Api.Routes]: Api.Routes[R]["gives"] extends MatchView ? R : never }[keyof Api.Routes]} ViewRoute */

/** @extends {Live<MatchView>} @implements {LiveMatch} */
class ServerMatch extends Live {
  /** @type {LiveMatch["enter"]} */
  enter = async (name) =>
    (await request("POST /api/matches/{code}/entries", { code: this.code, body: { name } })).code;
  /** @type {LiveMatch["claim"]} */
  claim = (number) => this.#act("POST /api/matches/{code}/entries/{number}/claim", { number });
  /** @type {LiveMatch["answerClaim"]} */
  answerClaim = (claim, grant) =>
    this.#act("PUT /api/matches/{code}/claims/{claim}", { claim, body: { grant } });
  sheets = () => insist("GET /api/matches/{code}/sheets", { code: this.code });
  debrief = () => insist("GET /api/matches/{code}/debrief", { code: this.code }, PATIENT);

  /** @type {LiveMatch["showRoll"]} */
  showRoll = (n) => this.#act("PUT /api/matches/{code}/rolls/{n}", { n });
  /** @type {LiveMatch["hideRanking"]} */
  hideRanking = (on) => this.#act("PUT /api/matches/{code}/hidden", { body: { on } });
  /** @type {LiveMatch["chooseRanking"]} */
  chooseRanking = (show) => this.#act("PUT /api/matches/{code}/ranking", { body: { show } });
  /** @type {LiveMatch["closeEntry"]} */
  closeEntry = (on) => this.#act("PUT /api/matches/{code}/closed", { body: { on } });
  /** @type {LiveMatch["askForSums"]} */
  askForSums = (on) => this.#act("PUT /api/matches/{code}/sums", { body: { on } });
  /** @type {LiveMatch["rename"]} */
  rename = (number, name) =>
    this.#act("PUT /api/matches/{code}/entries/{number}/name", { number, body: { name } });
  /** @type {LiveMatch["remove"]} */
  remove = (number) => this.#act("DELETE /api/matches/{code}/entries/{number}", { number });
  end = () => this.#act("POST /api/matches/{code}/end", {});
  rematch = async () =>
    (await request("POST /api/matches/{code}/rematch", { code: this.code })).code;

  /** @type {LiveMatch["results"]} */
  results = (lang, separator) => {
    const takes = { code: this.code, query: { lang, separator } };
    return /** @type {Promise<any>} */ (
      insist("GET /api/matches/{code}/results.csv", takes, PATIENT)
    );
  };

  /**
   * @template {ViewRoute} R
   * @param {R} route @param {Omit<Api.Routes[R]["takes"], "code">} takes
   */
  async #act(route, takes) {
    const all = /** @type {Api.Routes[R]["takes"]} */ ({ ...takes, code: this.code });
    this.accept(await request(route, all));
  }
}

/** @type {Matches} */
export const matches = {
  create: async (body) => (await request("POST /api/matches", { body })).code,
  open: (code, signal) => new ServerMatch("GET /api/matches/{code}", code, signal),
  find: (code) => request("GET /api/matches/{code}", { code }),
};
