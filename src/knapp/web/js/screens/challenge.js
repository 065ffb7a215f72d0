import { token } from "../components/art.js";
import { notice } from "../components/page.js";
import { insist, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { attempt, errorText } from "../core/notices.js";
import { preference } from "../core/preferences.js";

/** @type {import("../main.js").Screen} */
export default function challengeScreen(_signal, id = "") {
  const path = `challenges/${encodeURIComponent(id || "-")}`;
  const page = h("div");
  /** @param {{ name: string, colour: Colour, total: number }} challenge */
  const show = ({ name, colour, total }) => {
    const onclick = attempt(async () => {
      const { code } = await request("POST", path, { name: preference("name") });
      location.replace(`#/t/${code}`);
    });
    page.append(
      notice(
        t("challenge.title", { name: name || t("challenge.sender"), total }),
        h("div.centred", token(colour), h("p", t("challenge.terms"))),
        h("button.button.primary.large", { onclick }, t("challenge.accept")),
      ),
    );
  };
  insist("GET", path).then(show, (error) => page.append(notice(errorText(error))));
  return page;
}
