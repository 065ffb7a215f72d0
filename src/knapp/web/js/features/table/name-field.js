import { isEnter } from "../../ui/browser.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { report } from "../../ui/notices.js";
import { prefs } from "../settings/preferences.js";

/**
 * A seat's name, saved while it is typed: the game may start at any moment.
 * @param {LiveTable} table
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
      await table.takeSeat(colour, { name }).catch(report);
      if (own.length === 1) prefs.name.set(name);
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
