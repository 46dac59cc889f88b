// Draws a page of the menu.

import { made } from "./elements.js";

/**
 * @typedef {object} Entry game_view/guide.py explains it.
 * @property {string} label
 * @property {string} line
 * @property {string} value
 * @property {string} command
 * @property {string} less
 * @property {string} more
 * @property {boolean} is_range
 */

/** @param {string} command */
export function doing(command) {
  return { "data-command": command, "aria-disabled": !command && "true" };
}

/** @param {Entry} entry */
export function entryOf({ label, line, value, command, less, more, is_range }) {
  const words = made("span", {}, made("b", {}, label), line && made("small", {}, line));
  if (is_range) {
    return made(
      "div",
      { class: "entry", role: "group", "aria-label": label },
      words,
      made("button", { ...doing(less), class: "plain step", "aria-label": `${label}: less` }, "−"),
      made("output", {}, value),
      made("button", { ...doing(more), class: "plain step", "aria-label": `${label}: more` }, "+"),
    );
  }
  const isSwitch = value ? { role: "switch", "aria-checked": `${value === "on"}` } : undefined;
  const shown = value && made("span", { class: "switch" }, value);
  return made("button", { ...doing(command), class: "entry", ...isSwitch }, words, shown);
}

/** @type {(names: string[], page: number) => HTMLElement[]} */
export function tabsOf(names, page) {
  const tabs = names.map((name, n) =>
    made("button", { ...doing(`type menu ${n + 1}`), "aria-current": `${page === n + 1}` }, name),
  );
  return page ? [...tabs, made("button", { id: "open-more" }, "More")] : [];
}
