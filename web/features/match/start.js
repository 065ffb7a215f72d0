// The two ways to hold a match, and one's own matches of late.

import { backend } from "../../backend/index.js";
import { prefs } from "../../player/preferences.js";
import { h, render } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { replaceScreen } from "../../ui/navigation.js";
import { report } from "../../ui/notices.js";
import { tile, topBar } from "../../ui/page.js";
import { rowOf } from "./rows.js";

/** @param {AbortSignal} signal */
export function startScreen(signal) {
  /** @param {boolean} paced */
  const start = (paced) => async () => {
    const matches = await backend.server?.matches();
    const code = await matches?.create({ paced, layout: prefs.layout.get() });
    if (!signal.aborted) replaceScreen(`#/match/${code}`);
  };
  const own = h("section.stack");

  async function refresh() {
    const rows = ((await backend.overview()).matches ?? []).map(rowOf);
    const items = () =>
      rows.map(({ href, title, stage }) =>
        h("li", h("a", { href }, h("b.name", title), h("span.quiet", stage))),
      );
    render(own, rows, () => rows.length > 0 && [h("h2", t("match.yours")), h("ul.games", items())]);
  }

  backend.watch(signal, () => refresh().catch(report));
  refresh().catch(report);
  return h(
    "div.page.match-start",
    topBar(t("games.match")),
    h(
      "div.narrow.stack",
      h("p.lead", t("match.explain")),
      tile("friends", t("match.together"), start(true), h("span.quiet", t("match.together_hint"))),
      tile(
        "hourglass",
        t("match.own_time"),
        start(false),
        h("span.quiet", t("match.own_time_hint")),
      ),
      h("p.quiet", t("match.on_trust")),
      own,
    ),
  );
}
