import { backend } from "../../backend/index.js";
import { token } from "../../pieces/art.js";
import { dayText } from "../../pieces/labels.js";
import { prefs } from "../../player/preferences.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { replaceScreen } from "../../ui/navigation.js";
import { attempt, errorText } from "../../ui/notices.js";
import { notice } from "../../ui/page.js";

/** @type {ScreenMaker} */
export function challengeScreen(signal, link = "") {
  const id = link || "-";
  const page = h("div");

  async function play() {
    const code = await backend.playChallenge(id, prefs.name.get());
    if (!signal.aborted) replaceScreen(`#/t/${code}`);
  }

  /** @param {Challenge} challenge */
  const invite = ({ name, colour, total, helped, day }) =>
    page.append(
      notice(
        t("challenge.title", { name: name || t("challenge.sender"), total }),
        h(
          "div.centred",
          token(colour),
          h("p", t("challenge.terms")),
          helped && h("p", t("challenge.helped")),
          day && h("p", h("b", t("challenge.uses_daily", { date: dayText(day) }))),
        ),
        h("button.button.primary.large", { onclick: attempt(play) }, t("challenge.accept")),
      ),
    );

  backend
    .challenge(id)
    // The entry may be a daily game on these rolls, which learns of the sender only this way.
    .then((challenge) => (challenge.entry ? play() : invite(challenge)))
    .catch((error) => page.append(notice(errorText(error))));
  return page;
}
