// Keeps the keyboard's focus on its command, or somewhere harmless once that has gone.

import { part } from "./elements.js";

const game = part("game");
const OPEN_TAB = '#tabs [aria-current="true"]';
const WAY_BACK = '#actions :is([data-command="close"], [data-command="type menu off"])';
const MAIN_ACTION = "#actions .main";
// The words hold the focus while nothing else will do, as when the board is thinking.
const WAITING = "#words";

/** @param {() => void} draw */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const isOurs = focused instanceof HTMLElement && game.contains(focused);
  draw();
  if (!isOurs) return;
  const key = focused.dataset.key;
  if (key)
    focusFirst(`button[data-key="${CSS.escape(key)}"]`, OPEN_TAB, WAY_BACK, MAIN_ACTION, WAITING);
  else if (focused.matches(WAITING) || !focused.offsetParent) {
    focusFirst(OPEN_TAB, WAY_BACK, MAIN_ACTION, WAITING);
  }
}

/** Somebody who types pegs expects Enter to play them, wherever Tab had left the focus. */
export function focusMainAction() {
  if (game.contains(document.activeElement)) focusFirst(MAIN_ACTION, WAITING);
}

/** @param {string[]} selectors */
function focusFirst(...selectors) {
  for (const selector of selectors) {
    const found = game.querySelector(selector);
    if (found instanceof HTMLElement && found.offsetParent) return found.focus();
  }
}
