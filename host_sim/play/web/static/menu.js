// Draws a page of the menu.

import { control, made } from "./elements.js";

/** @import { Entry, Guide } from "./guide.js" */

/** @param {Guide} guide */
export function entriesOf({ entries, ready_made }) {
  const heading = ready_made.length > 0 && made("h3", {}, "Ready-made games");
  return [...entries.map(entryOf), heading, ...ready_made.map(entryOf)];
}

/** @param {Entry} entry */
function entryOf({ key, label, line, value, command, less, more, is_range }) {
  const words = made("span", {}, made("b", {}, label), line && made("small", {}, line));
  if (is_range) {
    /** @type {(way: string, step: string, sign: string) => HTMLElement} */
    const button = (way, step, sign) => {
      const attributes = { class: "plain step", "aria-label": `${label}: ${way}` };
      return made("button", { ...control(`${key} ${way}`, step), ...attributes }, sign);
    };
    return made(
      "div",
      { class: "entry", role: "group", "aria-label": label, "data-key": `range ${key}` },
      words,
      button("less", less, "−"),
      made("output", {}, value),
      button("more", more, "+"),
    );
  }
  const isSwitch = value ? { role: "switch", "aria-checked": `${value === "on"}` } : undefined;
  const shown = value && made("span", { class: "switch" }, value);
  return made("button", { ...control(key, command), class: "entry", ...isSwitch }, words, shown);
}

/** @param {Guide} guide */
export function tabsOf({ tabs }) {
  const pages = tabs.map(({ key, label, command, is_on }) =>
    made("button", { ...control(key, command), "aria-current": `${is_on}` }, label),
  );
  return [
    ...pages,
    tabs.length > 0 && made("button", { id: "open-more", "data-key": "more" }, "More"),
  ];
}
