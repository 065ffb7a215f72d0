import { prefs } from "../../player/preferences.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { screenIn } from "../../ui/links.js";
import { tile } from "../../ui/page.js";

/** The opening, which then leads back to this screen. */
export const openingLink = () => `#/start/${screenIn(location.hash).join("/")}`;

/** For a newcomer who has arrived by an invitation. */
export function openingOffer() {
  if (prefs.taught.get()) return null;
  const offer = tile(
    "play",
    t("opening.offer"),
    openingLink(),
    h("span.quiet", t("opening.minute")),
  );
  offer.classList.add("opening-offer");
  return offer;
}
