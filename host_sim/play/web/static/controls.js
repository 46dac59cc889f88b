// Passes on clicks, holds and keys. Python says what each one means.

import { listenToDrags } from "./dragging.js";
import { part } from "./elements.js";
import { focusMainAction } from "./focus.js";

/** @import { Act } from "./board.js" */

/** @type {Record<string, string>} */
const NAMED = {
  Enter: "enter",
  Backspace: "back",
  Delete: "back",
  Escape: "escape",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};
const game = part("game");

/** @param {Act} act */
export function listenToControls(act) {
  listenToDrags(act);
  listenToHolds(act);
  listenToKeys(act);
  game.addEventListener("click", (event) => {
    const { key, command, release } = buttonOf(event)?.dataset ?? {};
    const place = event.detail ? [event.clientX, event.clientY] : []; // A key's click has none.
    if (key && command !== undefined && !release)
      act((board) => board.click(key, command, ...place));
  });
  // If a click left the focus on a button, Enter would press that one again.
  game.addEventListener("mousedown", (event) => {
    if (!buttonOf(event)) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}

/**
 * A button with a `release` command acts for as long as a pointer or a key holds it down.
 * @param {Act} act
 */
function listenToHolds(act) {
  let release = "";
  const letGo = () => {
    const command = release;
    release = "";
    if (command) act((board) => board.do(command));
  };
  const hold = (/** @type {Event} */ event) => {
    const held = buttonOf(event)?.dataset;
    if (!held?.release) return;
    event.preventDefault();
    if (release || event.type === "contextmenu") return;
    release = held.release;
    act((board) => board.do(held.command ?? ""));
  };
  game.addEventListener("pointerdown", hold);
  game.addEventListener("contextmenu", hold);
  game.addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && hold(event));
  // A screen reader can only click. Its first click holds the button, and its second lets go.
  game.addEventListener("click", (event) => event.detail || (release ? letGo() : hold(event)));
  for (const end of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(end, letGo);
  // Or Firefox may make a click of the space bar, which would hold the button again.
  game.addEventListener("keyup", (event) => release && event.preventDefault());
}

/** @param {Act} act */
function listenToKeys(act) {
  addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const key = NAMED[event.key] || digitOf(event) || letterOf(event);
    if (!key || isShortcut || document.querySelector("dialog[open]")) return;
    // Enter presses the focused button. For the main one it waits its turn behind what was typed.
    const isForButton = key === "enter" && buttonOf(event)?.matches(":not(.main)");
    if (isForButton && !event.repeat) return;
    const isFilling = Boolean(game.dataset.palette);
    if (isFilling || !["up", "down"].includes(key)) event.preventDefault(); // Those also scroll.
    if (event.repeat) return;
    if (isFilling && key !== "escape") focusMainAction();
    // Where digits need Shift, as in France, it is only a part of the digit.
    act((board) => board.key(key, event.shiftKey && !/^\d$/.test(event.key)));
  });
}

/** @param {Event} event */
function buttonOf({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}

/**
 * By place on the keyboard, so that it is the same with Shift and without.
 * @param {KeyboardEvent} event
 */
function digitOf(event) {
  return /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
}

/**
 * The Latin letter on the key. A layout that has none there gets the one that QWERTY has.
 * @param {KeyboardEvent} event
 */
function letterOf(event) {
  if (/^[a-z.-]$/i.test(event.key)) return event.key.toUpperCase();
  return /^[ -~]$/.test(event.key) ? "" : (/^Key([A-Z])$/.exec(event.code)?.[1] ?? "");
}
