// Draws the rows of pegs, and the colours or marks that fill them.

import { made } from "./elements.js";

/**
 * @typedef {object} Row
 * @property {number} number 0 is the secret's.
 * @property {string[]} code
 * @property {string[]} keys
 * @property {string} said
 * @property {string} open Which half is being filled: "code", "keys" or "".
 * @property {number} picked
 * @property {boolean} isMarked
 * @property {boolean} isClue
 */
/** @typedef {[symbol: string, name: string, paint: string, ink: string]} Colour */

/** @type {Record<string, string>} */
const MARKS = { B: "Right place", w: "Wrong place", ".": "Nothing" };

/** @type {(symbol: string, colours: Colour[]) => HTMLElement} */
function peg(symbol, colours) {
  const colour = colours.find((each) => each[0] === symbol);
  const style = colour ? `background:${colour[2]};color:${colour[3]}` : false;
  return made("b", { class: symbol ? "peg" : "peg hole", style }, symbol);
}

/** @param {string} key */
export function mark(key) {
  return made("i", { class: "mark", "data-mark": key });
}

/** @type {(row: Row, colours: Colour[]) => HTMLElement} */
export function rowOf(row, colours) {
  /** @type {(half: "code" | "keys", draw: (symbol: string) => HTMLElement) => HTMLElement} */
  const holes = (half, draw) => {
    const next = row.picked || row[half].indexOf("") + 1;
    const each = row[half].map((symbol, n) => {
      if (row.open !== half) return made("span", { "aria-hidden": "true" }, draw(symbol));
      const name = half === "keys" ? MARKS[symbol] : colours.find((c) => c[0] === symbol)?.[1];
      const attributes = {
        class: next === n + 1 ? "next" : false,
        "data-command": `pick ${n + 1}`,
        "aria-label": `Peg ${n + 1}: ${name ?? (symbol ? "hidden" : "empty")}`,
        "aria-pressed": `${row.picked === n + 1}`,
        tabindex: symbol ? false : -1,
      };
      return made("button", attributes, draw(symbol));
    });
    return made("div", { class: half }, ...each);
  };
  const kinds = [row.open && "open", row.isMarked && "marked"];
  const label = row.isClue ? `Clue ${row.number}` : `${row.number}`;
  return made(
    "li",
    { class: ["row", ...kinds].filter(Boolean).join(" "), "data-row": row.number },
    made("small", { "aria-hidden": "true" }, row.number ? label : ""),
    holes("code", (symbol) => peg(symbol, colours)),
    row.number ? holes("keys", mark) : made("em", {}, "Secret"),
    row.said && made("span", { class: "unseen said" }, row.said),
  );
}

/** @type {(kind: string, colours: Colour[]) => HTMLElement[]} */
export function paletteOf(kind, colours) {
  const command = (/** @type {number} */ n) => ({ "data-command": `place ${n + 1}` });
  if (kind === "marks") {
    return Object.entries(MARKS).map(([key, name], n) =>
      made("button", { ...command(n), class: "plain" }, mark(key), name),
    );
  }
  return (kind ? colours : []).map(([symbol, name], n) =>
    made("button", { ...command(n), "aria-label": name }, peg(symbol, colours)),
  );
}
