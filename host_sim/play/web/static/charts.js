// Draws the wins, and the reasoning, which the player can fold away.

import { control, made, part, update } from "./elements.js";
import { mark, peg } from "./rows.js";
import { readText, writeText } from "./storage.js";

/** @import { Bar, Guide } from "./guide.js" */

// In points: what a phone needs for all but the rows, and for a row that is easy to read.
const ALL_BUT_THE_ROWS = 360;
const LEAST_ROW = 25;
const GIST = 140; // As much of an explanation as makes its point.
const isOneColumn = matchMedia("(max-width: 559px)");
const reasons = part("reasons");
const fold = part("fold");
const chart = part("chart");
const LAST_STEP = "#steps > :last-child";
// Where there is room for only a part of the reasoning, it is the part that changed last.
let newest = LAST_STEP;
let rowCount = 0;
let choice = readText("reasoning");

/** Until the player chooses, it folds itself away when it would crowd the rows. */
function foldOrNot() {
  const isInTheWay = isOneColumn.matches && innerHeight < ALL_BUT_THE_ROWS + LEAST_ROW * rowCount;
  const isFolded = choice ? choice === "hidden" : isInTheWay;
  part("reasoning").classList.toggle("folded", isFolded);
  fold.textContent = isFolded ? "Show" : "Hide";
  fold.setAttribute("aria-expanded", `${!isFolded}`);
}

fold.addEventListener("click", () => {
  const isFolded = fold.getAttribute("aria-expanded") === "true";
  choice = isFolded ? "hidden" : "shown";
  writeText("reasoning", choice);
  foldOrNot();
});
addEventListener("resize", foldOrNot);
new ResizeObserver(showNewest).observe(reasons);
new ResizeObserver(showThisGame).observe(chart);

/** @param {Guide} guide */
export function drawChart({ chart_title, bars }) {
  const lines = barsOf(bars, (bar) => [
    bar.label,
    `${bar.count}${bar.is_marked ? " ← this game" : ""}`,
  ]);
  update(chart, chart_title ? [made("h3", {}, chart_title), ...lines] : []);
}

function showThisGame() {
  const bar = chart.querySelector(".marked-bar");
  if (bar instanceof HTMLElement)
    chart.scrollTop = bar.offsetTop + 1.3 * bar.offsetHeight - chart.clientHeight;
}

/** @param {Guide} guide */
export function drawReasoning({ reasoning, colours, rows }) {
  part("reasoning").hidden = !reasoning;
  if (!reasoning) return;
  rowCount = rows.length;
  foldOrNot();
  const { title, steps, action, codes, codes_line, guess, lines, parts } = reasoning;
  const small = (/** @type {string} */ code) =>
    made("span", { class: "small-code" }, ...[...code].map((symbol) => peg(symbol, colours)));
  const marks = (/** @type {string} */ score) =>
    made("span", { role: "img", "aria-label": inWords(score) }, ...[...score].map(mark));
  const before = pieces();
  part("reasoning-title").textContent = title;
  update(reasons, [
    made("div", { id: "steps" }, ...barsOf(steps, (bar) => [bar.label, codeCount(bar.count)])),
    codes.length > 0 &&
      made(
        "div",
        { id: "codes", "data-key": "codes" },
        made("p", {}, "Codes that fit every score:"),
        ...codes.map(small),
        codes_line,
      ),
    action && made("button", control(action.key, action.command), action.label),
    guess &&
      made(
        "div",
        { id: "why", "data-key": "why" },
        ...lines.map((line, n) => made("p", {}, n ? "" : small(guess), ` ${line}`)),
        ...barsOf(parts, (bar) => [marks(bar.label), codeCount(bar.count)]),
      ),
  ]);
  const changed = pieces().find(([, text], n) => text && text !== before[n]?.[1]);
  if (!changed && reasons.querySelector(newest)) return;
  newest = changed?.[0] ?? LAST_STEP;
  part("reasoning").classList.toggle("explaining", newest !== LAST_STEP);
  requestAnimationFrame(showNewest);
}

/** @returns {[selector: string, text: string | undefined][]} The most interesting first. */
function pieces() {
  return ["#why", LAST_STEP, "#codes"].map((it) => [it, reasons.querySelector(it)?.textContent]);
}

function showNewest() {
  const piece = reasons.querySelector(newest);
  if (!(piece instanceof HTMLElement)) return;
  const wanted = Math.min(piece.offsetHeight, GIST, reasons.clientHeight);
  reasons.scrollTop = piece.offsetTop + wanted - reasons.clientHeight;
}

/** @type {(bars: Bar[], ends: (bar: Bar) => [Node | string, string]) => HTMLElement[]} */
function barsOf(bars, ends) {
  const most = Math.max(1, ...bars.map((bar) => bar.count));
  return bars.map((bar) => {
    const [label, amount] = ends(bar);
    return made(
      "p",
      { class: bar.is_marked ? "bar marked-bar" : "bar" },
      made("span", {}, label),
      made("i", { style: `--share:${bar.count / most}` }),
      amount,
    );
  });
}

/** @param {number} count */
function codeCount(count) {
  return `${count.toLocaleString("en")} ${count === 1 ? "code" : "codes"}`;
}

/** @param {string} score */
function inWords(score) {
  return [...score]
    .map((kind) => ({ B: "right place", w: "wrong place" })[kind] ?? "none")
    .join(", ");
}
