// Passes on touches, clicks and keys. Python says what each one means.

import { byId } from "./elements.js";

/** @import { Act } from "./board.js" */

/** @type {Record<string, string>} */
const NAMED = { Enter: "enter", Backspace: "back", Delete: "back" };
const game = byId("game", HTMLElement);

/** @param {Act} act */
export function listenToControls(act) {
  game.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    const command = button?.dataset.command;
    if (command && button.ariaDisabled !== "true") act((board) => board.choose(command));
  });
  // If a click left the focus on a button, Enter would press that one again.
  game.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const focused = event.target instanceof HTMLButtonElement ? event.target : null;
    const isForButton = event.key === "Enter" && focused;
    if (isShortcut || isForButton || document.querySelector("dialog[open]")) return;
    const key = /^Arrow|^Escape$/.test(event.key)
      ? event.key.replace("Arrow", "").toLowerCase()
      : NAMED[event.key] || digitOf(event) || letterOf(event);
    if (!key) return;
    if (!/^(up|down)$/.test(key)) event.preventDefault(); // Those two also scroll a long menu.
    focused?.blur(); // So that Enter is the game's.
    if (!event.repeat) act((board) => board.key(key));
  });
}

/**
 * By place on the keyboard, because some layouts need Shift for digits.
 * @param {KeyboardEvent} event
 */
function digitOf(event) {
  return /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]?.replace("0", "10");
}

/**
 * The Latin letter on the key. A layout that has none there gets the one that QWERTY has.
 * @param {KeyboardEvent} event
 */
function letterOf(event) {
  if (/^[a-z]$/i.test(event.key)) return event.key.toUpperCase();
  return /^[ -~]$/.test(event.key) ? "" : (/^Key([A-Z])$/.exec(event.code)?.[1] ?? "");
}
