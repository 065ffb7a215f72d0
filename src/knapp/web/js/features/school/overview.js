// The five lessons, and the way to the puzzles.

import { backend } from "../../backend/index.js";
import { HABITS } from "../../rules/habits.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { report } from "../../ui/notices.js";
import { topBar } from "../../ui/page.js";
import { lessonLink } from "./parts.js";
import { TOGETHER } from "./worths.js";

/** @param {AbortSignal} signal */
export function overviewScreen(signal) {
  document.title = `${t("home.school")} · knapp`;
  const lessons = h("ol.lesson-list", rows([]));
  const solved = h("small", t("puzzle.about"));

  async function load() {
    const school = await backend.school();
    const [learned, { leaks }] = await Promise.all([school.learned(), school.progress(0)]);
    lessons.replaceChildren(...rows(learned.lessons, leaks[0]?.[0]));
    if (learned.solved) solved.textContent = t("puzzle.solved_so_far", { count: learned.solved });
  }
  load().catch((error) => signal.aborted || report(error));

  return h(
    "div.page.school",
    topBar(t("home.school")),
    h(
      "div.stack.narrow",
      h("h2", t("school.heading", { points: TOGETHER })),
      lessons,
      h("p.quiet", t("school.measured", { points: TOGETHER })),
    ),
    h(
      "div.dock",
      h(
        "a.button.primary.large.to-puzzles",
        { href: "#/school/puzzles" },
        icon("bulb"),
        h("span", t("school.puzzles"), solved),
      ),
    ),
  );
}

/** @type {(done: Habit[], leak?: Habit) => HTMLElement[]} */
const rows = (done, leak) =>
  HABITS.map((habit) =>
    h(
      "li",
      { "data-done": done.includes(habit), "data-leak": habit === leak },
      lessonLink(
        habit,
        habit === leak && h("span.tag", t("progress.leak")),
        done.includes(habit) &&
          h("span.lesson-tick", { role: "img", "aria-label": t("school.done") }, icon("check")),
      ),
    ),
  );
