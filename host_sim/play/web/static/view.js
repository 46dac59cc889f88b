// Puts the board's view into the page.

import { byId, made, update } from "./elements.js";
import { doing, entryOf, tabsOf } from "./menu.js";
import { paletteOf, rowOf } from "./rows.js";

/**
 * game_view/guide.py explains it, and in_browser/picture.py adds the page's own parts.
 * @typedef {object} Guide
 * @property {string} title
 * @property {string} standing
 * @property {string} heading
 * @property {string[]} lines
 * @property {string} notice
 * @property {string} chart_title
 * @property {{ label: string, count: number, is_this_game: boolean }[]} bars
 * @property {[row: number, note: string][]} notes
 * @property {import("./menu.js").Entry[]} entries
 * @property {import("./menu.js").Entry[]} readyMade
 * @property {{ label: string, command: string, is_main: boolean }[]} actions
 * @property {string[]} tabs
 * @property {number} page
 * @property {string} palette
 * @property {boolean} hides_board
 * @property {boolean} isRoutine The heading says no more than the game's name does.
 * @property {boolean} hasLegend
 * @property {boolean} isPositional
 */

/**
 * What has changed since the last one. in_browser/page.py makes it.
 * @typedef {object} View
 * @property {number} wait Milliseconds until the board should run again.
 * @property {Guide} [guide]
 * @property {import("./rows.js").Row[]} [rows]
 * @property {import("./rows.js").Colour[]} [colours]
 * @property {boolean} [isTooSoon]
 * @property {string} [news]
 * @property {string[]} [console]
 * @property {number} [hertz]
 * @property {string} [memory]
 */

const MOST_NEWS = 5;
/** @type {View} */
const shown = { wait: 0 };
const part = (/** @type {string} */ id) => byId(id, HTMLElement);

/** @param {View} view */
export function show(view) {
  Object.assign(shown, view);
  const hasChanged = view.guide || view.rows || view.colours || "isTooSoon" in view;
  if (hasChanged && shown.guide) draw(shown.guide, shown);
  if (view.news) announce(view.news);
  if (view.console) showConsole(view.console);
}

/** @type {(heading: string, line: string) => void} */
export function showFailure(heading, line) {
  part("heading").textContent = heading;
  update(part("lines"), [made("p", {}, line)]);
}

/** @type {(guide: Guide, view: View) => void} */
function draw(guide, { rows = [], colours = [], isTooSoon }) {
  const game = part("game");
  game.dataset.layout = guide.page ? "menu" : guide.hides_board ? "words" : "board";
  game.dataset.palette = guide.palette;
  game.style.setProperty("--pegs", `${rows[0]?.code.length ?? 4}`);
  game.style.setProperty("--across", `${colours.length > 7 ? Math.ceil(colours.length / 2) : 7}`);
  part("title").textContent = guide.title || "Mastermind";
  part("standing").textContent = guide.standing;
  part("heading").textContent = guide.heading;
  part("heading").className = guide.isRoutine ? "unseen" : "";
  part("notice").textContent = guide.notice;
  part("legend").hidden = !guide.hasLegend;
  part("order").textContent = guide.isPositional
    ? "The marks are in the order of the pegs."
    : "The marks do not say which peg.";

  const notes = new Map(guide.notes);
  const items = (guide.hides_board ? [] : rows).flatMap((row) => {
    const note = notes.get(row.number);
    notes.delete(row.number);
    return [rowOf(row, colours), ...(note ? [made("li", { class: "note" }, note)] : [])];
  });
  update(part("rows"), items);
  const lines = [...guide.lines, ...[...notes].map(([row, note]) => `Row ${row}: ${note}`)];
  update(
    part("lines"),
    lines.map((line) => made("p", {}, line)),
  );
  update(part("chart"), chartOf(guide));
  update(part("tabs"), tabsOf(guide.tabs, guide.page));
  const readyMade = guide.readyMade.map(entryOf);
  if (readyMade.length) readyMade.unshift(made("h3", {}, "Ready-made games"));
  update(part("entries"), [...guide.entries.map(entryOf), ...readyMade]);
  update(part("palette"), paletteOf(guide.palette, colours));
  update(
    part("actions"),
    guide.actions.map(({ label, command, is_main }) => {
      const waits = isTooSoon ? { "aria-disabled": "true" } : undefined;
      return made(
        "button",
        { ...doing(command), ...waits, class: is_main ? "main" : "plain" },
        label,
      );
    }),
  );
}

/** @param {Guide} guide */
function chartOf({ chart_title, bars }) {
  const most = Math.max(...bars.map((bar) => bar.count));
  const lines = bars.map(({ label, count, is_this_game }) =>
    made(
      "p",
      { class: is_this_game ? "bar this-game" : "bar" },
      made("span", {}, label),
      made("i", { style: `width:${(42 * count) / most}%` }),
      `${count}${is_this_game ? " ← this game" : ""}`,
    ),
  );
  return chart_title ? [made("h3", {}, chart_title), ...lines] : [];
}

/** @param {string} sentences */
function announce(sentences) {
  const news = byId("news", HTMLElement);
  news.append(made("p", {}, sentences));
  if (news.childElementCount > MOST_NEWS) news.firstElementChild?.remove();
}

/**
 * Lines that are already there stay, or a screen reader would say them all again.
 * @param {string[]} lines
 */
function showConsole(lines) {
  const transcript = byId("transcript", HTMLElement);
  const whole = lines.slice(0, -1);
  const isKept = () => [...transcript.children].every((old, n) => old.textContent === whole[n]);
  while (!isKept()) transcript.firstElementChild?.remove();
  transcript.append(
    ...whole.slice(transcript.childElementCount).map((line) => made("div", {}, line)),
  );
  if (byId("console", HTMLDialogElement).open) transcript.scrollTop = transcript.scrollHeight;
}
