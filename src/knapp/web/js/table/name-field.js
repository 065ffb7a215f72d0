import { isEnter } from "../core/browser.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { report } from "../core/notices.js";
import { setPreference } from "../core/preferences.js";

/**
 * A seat's name, saved while it is typed: the game may start at any moment.
 * @param {import("./connection.js").Connection} table
 * @param {Colour} colour
 */
export function nameField(table, colour) {
  let timer = 0;
  let saving = Promise.resolve();
  const save = () => {
    clearTimeout(timer);
    const name = element.value;
    saving = saving.then(async () => {
      const own = table.view.seats.filter((seat) => seat.mine);
      const seat = own.find((seat) => seat.colour === colour);
      if (!seat || !name.trim() || name === seat.name) return;
      await table.act("PUT", `seats/${colour}`, { name }).catch(report);
      if (own.length === 1) setPreference("name", name);
    });
  };
  /** @type {HTMLInputElement} */
  const element = h("input.name-field", {
    "aria-label": t("lobby.name_of", { colour: t(`colour.${colour}`) }),
    placeholder: t("lobby.name"),
    autocomplete: "off",
    enterkeyhint: "done",
    dir: "auto",
    onchange: save,
    onkeydown: (event) => isEnter(event) && matchMedia("(hover: none)").matches && element.blur(),
    oninput: () => {
      // `maxlength` counts UTF-16 units, and would allow only twenty emoji.
      const points = [...element.value];
      if (points.length > 40) element.value = points.slice(0, 40).join("");
      clearTimeout(timer);
      timer = setTimeout(save, 300);
    },
  });

  /** @param {string} name */
  function update(name) {
    if (document.activeElement !== element) element.value = name;
  }

  return { element, update };
}
