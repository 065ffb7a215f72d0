// The frame that the scrolling screens share.

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { attempt } from "./notices.js";

/** @type {(title: string, ...tools: HTMLElement[]) => HTMLElement} */
export const topBar = (title, ...tools) =>
  h(
    "header.top-bar",
    h("a.icon-button", { href: "#/", "aria-label": t("nav.home") }, icon("back")),
    h("h1", { tabindex: -1 }, title),
    tools,
  );

/** A screen with one thing to say. @type {(text: string, ...more: HTMLElement[]) => HTMLElement} */
export const notice = (text, ...more) =>
  h("div.page.notice", h("h1", text), more, h("a.button", { href: "#/" }, t("nav.home")));

/**
 * A row of radio buttons that look like one switch.
 * @template {string} Value
 * @param {string} legend
 * @param {[Value, import("./dom.js").Child | Element[]][]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} onChange
 */
export function choice(legend, options, chosen, onChange) {
  const radios = options.map(([value, label]) =>
    h(
      "label",
      h("input", {
        type: "radio",
        name: legend,
        value,
        checked: value === chosen,
        onchange: () => onChange(value),
      }),
      h("span", label),
    ),
  );
  return h("fieldset.choice", h("legend", legend), h("div", radios));
}

/** @type {(label: string, checked: boolean, onChange: (checked: boolean) => void) => HTMLElement} */
export const toggle = (label, checked, onChange) =>
  h(
    "label.toggle",
    h("span", label),
    h("input", {
      type: "checkbox",
      role: "switch",
      checked,
      onchange: (event) => onChange(event.target.checked),
    }),
  );

/** @type {(picture: import("./icons.js").IconName, label: string, to: string | (() => Promise<void>), note?: HTMLElement) => HTMLElement} */
export function tile(picture, label, to, note) {
  const content = [icon(picture), h("span", h("b", label), note)];
  return typeof to === "string"
    ? h("a.tile", { href: to }, content)
    : h("button.tile", { onclick: attempt(to) }, content);
}

/** Where rare things wait. @type {(...content: import("./dom.js").Part[]) => HTMLDetailsElement} */
export const more = (...content) =>
  h("details.more", h("summary", t("nav.more")), h("div.stack", ...content));
