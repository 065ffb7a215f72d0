// The editor in which owners paint their pad's layout. A shared link opens here, too.

import { backend } from "../../backend/index.js";
import { token } from "../../pieces/art.js";
import { createSheetInput } from "../../pieces/sheet-input.js";
import { CELLS, COLOURS, HOUSE_LAYOUT, LETTERS } from "../../rules/game.js";
import { sheetAfter } from "../../rules/scoring.js";
import { openDialog } from "../../ui/dialog.js";
import { h, set, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { icon, iconButton } from "../../ui/icons.js";
import { attempt, report, toast } from "../../ui/notices.js";
import { topBar } from "../../ui/page.js";
import { prefs } from "../settings/preferences.js";
import { linkPanel } from "../share/links.js";

const BLANK = ".".repeat(25);

/** @type {ScreenMaker} */
export default function layoutScreen(_signal, shared = "", ...next) {
  const own = prefs.layout.get()?.join("") ?? BLANK;
  let cells = [...(/^[RBKYG]{25}$/.test(shared) ? shared : own)];
  let brush = 0;
  if (shared && shared !== "own" && cells.join("") !== shared) toast(t("layout.broken_link"));
  const count = (/** @type {string} */ letter) => cells.filter((cell) => cell === letter).length;
  const rows = () => [0, 5, 10, 15, 20].map((start) => cells.slice(start, start + 5).join(""));

  /** Five taps to a colour: the brush then moves on, and the last colour fills in by itself. */
  function paint(/** @type {string} */ cell) {
    const at = CELLS.indexOf(cell);
    const erasing = cells[at] === LETTERS[brush];
    cells[at] = erasing ? "." : LETTERS[brush];
    const short = [...LETTERS].filter((letter) => count(letter) < 5);
    if (!erasing && count(LETTERS[brush]) === 5 && short.length) {
      brush = LETTERS.indexOf(short[0]);
      if (short.length === 1 && count(".") + count(short[0]) === 5) {
        cells = cells.map((letter) => (letter === "." ? short[0] : letter));
      }
    }
    update();
  }

  const sheet = createSheetInput(paint);
  const status = h("p.status", { role: "status" });
  const brushes = COLOURS.map((colour, at) => {
    const onclick = () => {
      brush = at;
      update();
    };
    return h("button.tab.brush", { onclick, "data-colour": colour }, token(colour), h("b"));
  });
  const onSave = attempt(async () => {
    prefs.layout.set(rows());
    if (next[0] === "t") await backend.setLayout(next[1], rows()).catch(report);
    location.replace(`#/${next.join("/")}`);
    toast(t("layout.saved"));
  });
  const save = h("button.button.primary", { onclick: onSave }, icon("check"), t("layout.use"));
  const share = iconButton(
    "share",
    t("share.send"),
    attempt(async () => openDialog(t("layout.share"), await linkPanel(`layout/${cells.join("")}`))),
  );
  /** @type {(label: string, make: () => string[]) => HTMLElement} */
  const preset = (label, make) => {
    const onclick = () => {
      [cells, brush] = [make(), 0];
      update();
    };
    return h("button.button", { onclick }, label);
  };

  function update() {
    sheet.update({ layout: rows(), ...sheetAfter([]) });
    const wrong = COLOURS.flatMap((colour, at) => {
      const cellCount = count(LETTERS[at]);
      const text = t("layout.has", { colour: t(`player.${colour}`), count: cellCount });
      set(brushes[at], {
        "aria-pressed": String(at === brush),
        "aria-label": text,
        "data-wrong": cellCount > 5,
      });
      setText(brushes[at].children[1], cellCount);
      return cellCount > 5 || (cellCount < 5 && !count(".")) ? [text] : [];
    });
    const valid = !wrong.length && !count(".");
    const painting = t("layout.tap", {
      colour: t(`colour.${COLOURS[brush]}`),
      count: 5 - count(LETTERS[brush]),
    });
    setText(status, valid ? t("layout.valid") : wrong.join(" ") || painting);
    set(status, { "data-wrong": wrong.length > 0 });
    save.disabled = !valid;
    share.hidden = !valid;
  }

  update();
  const bar = topBar(t("layout.title"), share);
  bar.querySelector("a")?.setAttribute("href", `#/${next.join("/")}`);
  return h(
    "div.tool.editor",
    bar,
    h("div.tabs", brushes),
    h("div.fit", h("div.paper", sheet.element)),
    h(
      "div.tool-controls",
      status,
      h(
        "div.row",
        preset(t("layout.blank"), () => [...BLANK]),
        preset(t("layout.shuffle"), shuffled),
        preset(t("layout.house"), () => [...HOUSE_LAYOUT.join("")]),
      ),
      save,
    ),
  );
}

function shuffled() {
  const drawn = [...LETTERS.repeat(5)].map((letter) => ({ letter, order: Math.random() }));
  return drawn.sort((one, other) => one.order - other.order).map(({ letter }) => letter);
}
