// What the results of one's own game say of the match that it was played in.

import { backend } from "../../backend/index.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { Refusal } from "../../ui/notices.js";

/** Takes the rematch's place. @param {string} code */
export const matchButton = (code) =>
  h("a.button.primary.large", { href: `#/match/${code}` }, icon("trophy"), t("results.ranking"));

/** "open" when in doubt, since its rolls may be passed on only once nobody can still play them. @param {string} code @returns {Promise<"open" | "over" | "gone">} */
export async function stateOfMatch(code) {
  try {
    const view = await (await backend.server?.matches())?.find(code);
    return !view ? "gone" : view.phase === "finished" ? "over" : "open";
  } catch (error) {
    return error instanceof Refusal && error.code === "no_such_match" ? "gone" : "open";
  }
}
