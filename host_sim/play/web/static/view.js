// Puts the guide into the page.

import { drawChart, drawReasoning } from "./charts.js";
import { control, made, part, update } from "./elements.js";
import { keepingFocus } from "./focus.js";
import { entriesOf, tabsOf } from "./menu.js";
import { mark, paletteOf, rowsOf } from "./rows.js";

/** @import { Action, Guide, View } from "./guide.js" */

const MOST_NEWS = 5;
const MOST_COLOURS_ACROSS = 7;
const game = part("game");
const rows = part("rows");
/** @type {Guide | undefined} */
let shown;
let wasTooSoon = false;

// The rows of a long game scroll. The newest stays in view when they are given less room.
new ResizeObserver(scrollRows).observe(rows);

/** @param {View} view */
export function show({ guide, isTooSoon, news, console }) {
  const current = guide ?? shown;
  if (current && (guide || isTooSoon !== wasTooSoon)) keepingFocus(() => draw(current, isTooSoon));
  wasTooSoon = isTooSoon;
  if (news) announce(news);
  if (console) showConsole(console);
}

/** @type {(heading: string, line: string) => void} */
export function showFailure(heading, line) {
  game.dataset.layout = "words";
  part("heading").textContent = heading;
  part("heading").className = "";
  update(part("lines"), [made("p", {}, line)]);
}

/** @type {(guide: Guide, isTooSoon: boolean) => void} */
function draw(guide, isTooSoon) {
  const isNewScreen = guide.heading !== shown?.heading;
  const hasNewRows = isNewScreen || guide.rows.length !== shown?.rows.length;
  shown = guide;
  const colours = guide.colours.length;
  const lines = colours > MOST_COLOURS_ACROSS ? 2 : 1;
  const across = lines > 1 ? Math.ceil(colours / lines) : MOST_COLOURS_ACROSS;
  game.dataset.layout = guide.layout;
  game.dataset.palette = guide.palette;
  game.style.setProperty("--pegs", `${guide.rows[0]?.code.length ?? 4}`);
  game.style.setProperty("--across", `${across}`);
  game.style.setProperty("--palette-lines", `${lines}`);
  const { title, standing, rules, heading, notice, warning } = guide;
  const texts = { title: title || "Mastermind", standing, rules, heading, notice, warning };
  for (const [id, text] of Object.entries(texts)) {
    update(part(id), [text && document.createTextNode(text)]);
  }
  part("heading").classList.toggle("unseen", guide.is_routine);
  rows.classList.toggle(
    "reviewed",
    guide.rows.some((row) => row.note),
  );
  const parts = {
    rows: rowsOf(guide),
    legend: guide.legend.map(([kind, meaning]) => made("p", {}, kind && mark(kind), meaning)),
    lines: guide.lines.map((line) => made("p", {}, line)),
    tabs: tabsOf(guide),
    entries: entriesOf(guide),
    palette: paletteOf(guide),
    actions: guide.actions.map((action) => buttonOf(action, isTooSoon)),
  };
  for (const [id, children] of Object.entries(parts)) update(part(id), children);
  drawChart(guide);
  drawReasoning(guide);
  if (hasNewRows) requestAnimationFrame(scrollRows);
  if (isNewScreen && guide.tabs.length) part("entries").scrollTop = 0;
}

/** @type {(action: Action, isTooSoon: boolean) => HTMLElement} */
function buttonOf({ key, label, command, release, is_main, is_on }, isTooSoon) {
  const attributes = {
    ...control(key, command),
    class: is_main ? "main" : "plain",
    "data-release": release || false,
    "aria-pressed": is_on && "true",
    "aria-disabled": (isTooSoon || !command) && "true",
  };
  return made("button", attributes, label);
}

/** A review is read from its first row. */
function scrollRows() {
  rows.scrollTop = rows.classList.contains("reviewed") ? 0 : rows.scrollHeight;
}

/** @param {string} sentences */
function announce(sentences) {
  const news = part("news");
  news.append(made("p", {}, sentences));
  if (news.childElementCount > MOST_NEWS) news.firstElementChild?.remove();
}

/**
 * Lines that are already there stay, or a screen reader would say them all again.
 * @param {string[]} lines
 */
function showConsole(lines) {
  const transcript = part("transcript");
  const whole = lines.slice(0, -1);
  const isKept = () => [...transcript.children].every((old, n) => old.textContent === whole[n]);
  while (!isKept()) transcript.firstElementChild?.remove();
  transcript.append(
    ...whole.slice(transcript.childElementCount).map((line) => made("div", {}, line)),
  );
  transcript.scrollTop = transcript.scrollHeight;
}
