// Fresh rolls in a link, which each plays on their own phone, in their own colour.

import { backend } from "../../backend/index.js";
import { token } from "../../pieces/art.js";
import { COLOURS } from "../../rules/game.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { attempt, errorText } from "../../ui/notices.js";
import { notice, topBar } from "../../ui/page.js";
import { ownName } from "../settings/name.js";
import { linkPanel } from "../share/links.js";

/** @type {ScreenMaker} */
export function rollsScreen(signal, link = "") {
  const page = h("div");

  /** @param {Colour} colour */
  function colourButton(colour) {
    const onclick = attempt(async () => {
      const name = await ownName();
      if (name === null) return;
      const code =
        (await backend.gameOnRolls(link)) ?? (await backend.playChallenge(link, name, colour));
      if (!signal.aborted) location.hash = `#/t/${code}`;
    });
    return h("button", { onclick, "data-colour": colour }, token(colour), t(`player.${colour}`));
  }

  async function show() {
    const begun = await backend.gameOnRolls(link);
    const play = begun
      ? h("a.button.primary.large", { href: `#/t/${begun}` }, t("friends.resume"))
      : [h("p", t("friends.choose")), h("div.colour-buttons", COLOURS.map(colourButton))];
    page.append(
      h(
        "div.page.friends",
        topBar(t("home.friends")),
        h(
          "div.narrow.stack",
          h("p.lead", t("friends.explain")),
          h("section.card.stack", h("h2", t("friends.send")), await linkPanel(`rolls/${link}`)),
          h("section.card.stack", h("h2", t("friends.play")), play),
          !backend.server &&
            h("details.card", h("summary", t("friends.live")), h("p", t("friends.live_text"))),
        ),
      ),
    );
  }

  show().catch((error) => page.append(notice(errorText(error))));
  return page;
}
