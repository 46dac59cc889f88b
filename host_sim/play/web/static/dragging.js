// Taps, drags and right-clicks on the palette and on the open row.

import { made, part } from "./elements.js";

/** @import { Act } from "./board.js" */
/** @typedef {{ from: HTMLElement, x: number, y: number, ghost?: HTMLElement }} Grip */

const LEAST_DRAG = 10; // In points. A finger moves a little in any tap.
const REACH = 24; // How far from a hole a peg may be let go, and still fall into it.
const game = part("game");
/** @type {Map<number, Grip>} By pointer, since two thumbs overlap. */
const grips = new Map();

/** @param {Act} act */
export function listenToDrags(act) {
  // A browser makes no click of touches that overlap, so a tap acts when it is lifted. The click
  // that usually follows must then do nothing.
  let isClickSpent = false;
  addEventListener("pointerdown", (event) => {
    const from = pegButtonOf(event);
    isClickSpent = false;
    grips.get(event.pointerId)?.ghost?.remove();
    if (from && event.button === 0 && !event.ctrlKey) {
      grips.set(event.pointerId, { from, x: event.clientX, y: event.clientY });
    }
  });
  addEventListener("pointermove", move);
  addEventListener("pointercancel", letGo);
  addEventListener("pointerup", (event) => {
    const grip = letGo(event);
    if (!grip) return;
    isClickSpent = true;
    const { key = "", command = "" } = grip.from.dataset;
    if (!grip.ghost || distance(grip.from, event) === 0) {
      act((board) => board.click(key, command, grip.x, grip.y));
    } else act((board) => board.do(commandOf(grip.from, holeNear(event))));
  });
  const dropSpentClick = (/** @type {MouseEvent} */ event) => {
    if (isClickSpent && event.detail) event.stopPropagation();
    isClickSpent = false;
  };
  addEventListener("click", dropSpentClick, { capture: true });
  game.addEventListener("contextmenu", (event) => {
    const { colour, hole } = pegButtonOf(event)?.dataset ?? {};
    if (!(colour || hole)) return;
    event.preventDefault();
    // A finger that rests before it drags also asks for a menu.
    if (grips.size || !game.querySelector('[data-command="notes"]')) return;
    act((board) => board.do(colour ? `cross ${colour}` : `keep ${hole}`));
  });
}

/** @type {(from: HTMLElement, to: HTMLElement | undefined) => string} */
function commandOf({ dataset: { colour, hole } }, to) {
  if (colour) return to ? `drop ${colour} ${to.dataset.hole}` : "";
  if (!to) return `take ${hole}`;
  return to.dataset.hole === hole ? "" : `swap ${hole} ${to.dataset.hole}`;
}

/** @param {PointerEvent} event */
function move(event) {
  const grip = grips.get(event.pointerId);
  if (!grip?.from.matches("[data-colour], [data-filled]")) return;
  if (!grip.ghost) {
    if (Math.hypot(event.clientX - grip.x, event.clientY - grip.y) < LEAST_DRAG) return;
    grip.ghost = made("div", { class: "ghost" }, grip.from.children[0]?.cloneNode(true) ?? "");
    document.body.append(grip.ghost);
    if (grip.from.dataset.hole) grip.from.classList.add("lifted");
  }
  grip.ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
  const target = holeNear(event);
  for (const hole of holes()) hole.classList.toggle("target", hole === target);
}

/** @param {PointerEvent} event */
function letGo({ pointerId }) {
  const grip = grips.get(pointerId);
  grips.delete(pointerId);
  grip?.ghost?.remove();
  if (grip?.ghost) for (const hole of holes()) hole.classList.remove("target", "lifted");
  return grip;
}

/** @param {PointerEvent} event */
function holeNear(event) {
  const near = holes().filter((hole) => distance(hole, event) <= REACH);
  return near.sort((one, other) => distance(one, event) - distance(other, event))[0];
}

/** @type {(element: Element, event: PointerEvent) => number} */
function distance(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

function holes() {
  return [...part("rows").querySelectorAll("button")];
}

/** @param {Event} event */
function pegButtonOf({ target }) {
  const button = target instanceof Element ? target.closest("button") : null;
  return button?.matches("[data-colour], [data-hole]") ? button : null;
}
