// Draws the rows of pegs, and the colours or marks that fill them.

import { control, made } from "./elements.js";

/** @import { Colour, Guide, Row } from "./guide.js" */

/** @type {Record<string, string>} In the order of their numbers. */
const MARKS = { B: "Right place", w: "Wrong place", ".": "Nothing" };

/** @type {(symbol: string, colours: Colour[]) => HTMLElement} */
export function peg(symbol, colours) {
  const colour = colours.find((each) => each.symbol === symbol);
  const style = colour ? `--paint:rgb(${colour.paint});color:rgb(${colour.ink})` : false;
  return made("b", { class: symbol ? "peg" : "peg hole", style }, symbol);
}

/** @param {string} kind */
export function mark(kind) {
  return made("i", { class: "mark", "data-mark": kind });
}

/** @param {Guide} guide */
export function rowsOf({ rows, colours }) {
  return rows.flatMap((row) => [
    rowOf(row, colours),
    row.note && made("li", { class: "note", "data-key": `note ${row.number}` }, row.note),
  ]);
}

/** @type {(row: Row, colours: Colour[]) => HTMLElement} */
function rowOf(row, colours) {
  /** @type {(half: "code" | "marks", draw: (symbol: string) => HTMLElement) => HTMLElement} */
  const holes = (half, draw) => {
    const each = row[half].map((symbol, n) =>
      row.open === half
        ? openHole(row, n + 1, nameOf(symbol, half === "code" && colours), draw(symbol))
        : made("span", { "aria-hidden": !!row.said && "true" }, draw(symbol)),
    );
    return made("div", { class: half }, ...each);
  };
  const kinds = [row.open && `open open-${row.open}`, row.is_marked && "marked"];
  const attributes = {
    class: ["row", ...kinds, row.is_winner && "winner"].filter(Boolean).join(" "),
    "data-key": `row ${row.number}`,
    "data-row": row.number,
  };
  const label = row.is_clue ? `Clue ${row.number}` : `${row.number || ""}`;
  return made(
    "li",
    attributes,
    made("small", { "aria-hidden": "true" }, label),
    holes("code", (symbol) => peg(symbol, colours)),
    row.number ? holes("marks", mark) : made("em", {}, "Secret"),
    row.said && made("span", { class: "unseen said" }, row.said),
  );
}

/** @type {(symbol: string, colours: Colour[] | false) => string} */
function nameOf(symbol, colours) {
  const name = colours ? colours.find((each) => each.symbol === symbol)?.name : MARKS[symbol];
  return name ?? (symbol ? "hidden" : "empty");
}

/** @type {(row: Row, hole: number, name: string, content: HTMLElement) => HTMLElement} */
function openHole(row, hole, name, content) {
  const isKept = row.kept.includes(hole);
  const attributes = {
    ...control(`hole ${hole}`, `hole ${hole}`),
    class: row.next === hole && "next",
    "data-hole": hole,
    "data-filled": name !== "empty",
    "aria-label": `Hole ${hole}: ${name}${isKept ? ", kept" : ""}`,
    "aria-pressed": `${row.picked === hole}`,
  };
  return made(
    "button",
    attributes,
    content,
    isKept ? made("small", { class: "kept" }, "kept") : "",
  );
}

/** @param {Guide} guide */
export function paletteOf({ palette, colours }) {
  const choice = (/** @type {number} */ n) => ({
    ...control(`${palette} ${n}`, `colour ${n}`),
    "data-colour": n,
  });
  if (palette === "marks") {
    return Object.entries(MARKS).map(([kind, name], n) =>
      made("button", { ...choice(n + 1), class: "plain" }, mark(kind), name),
    );
  }
  return (palette ? colours : []).map(({ symbol, name, is_crossed }, n) => {
    const label = is_crossed ? `${name}, crossed out` : name;
    const attributes = { ...choice(n + 1), class: is_crossed && "crossed", "aria-label": label };
    return made("button", attributes, peg(symbol, colours));
  });
}
