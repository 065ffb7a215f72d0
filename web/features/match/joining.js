// The way into a match: a name, and one tap.

import { prefs } from "../../player/preferences.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { attempt } from "../../ui/notices.js";
import { rememberIfOpen, requiredNameInput } from "../settings/name.js";

/** @param {LiveMatch} match */
export function joinForm(match) {
  const label = t("lobby.name");
  const name = requiredNameInput({
    "aria-label": label,
    placeholder: label,
    value: prefs.name.get(),
  });
  const onsubmit = attempt(async () => {
    const entry = await match.enter(name.value.trim());
    rememberIfOpen(name.value);
    location.hash = `#/t/${entry}`;
  });
  return h(
    "form.stack.match-join",
    { onsubmit },
    name,
    h("button.button.primary.large", { type: "submit" }, t("home.join")),
    h("p.quiet", t("match.on_trust")),
  );
}
