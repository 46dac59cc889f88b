// Switches the board on, and steps it for as long as the tab can be seen.

import { loadBoard, loadBooks } from "./board.js";
import { listenToControls } from "./controls.js";
import { listenToTools, share } from "./dialogs.js";
import { byId } from "./elements.js";
import { allowSound, sound } from "./speaker.js";
import * as storage from "./storage.js";
import { show, showFailure } from "./view.js";

/** @import { Board } from "./board.js" */

let timer = 0;

/** @param {Board} board */
function run(board) {
  clearTimeout(timer);
  /** @type {import("./guide.js").View} */
  const view = JSON.parse(board.run(byId("console", HTMLDialogElement).open));
  if (view.memory) save(view.memory);
  show(view);
  if (document.hidden) return sound(0);
  sound(view.hertz);
  timer = setTimeout(() => act(board, () => {}), view.wait);
}

/**
 * @param {Board} board
 * @param {(board: Board) => void} action
 */
function act(board, action) {
  try {
    // Tabs are views of one board. This one first catches up with what another has played.
    if (storage.hasChangedElsewhere()) powerOn(board);
    action(board);
    run(board);
  } catch (error) {
    fail("The board has stopped", "Reload the page to go on from your last move.", error);
  }
}

/** @param {string} memory */
function save(memory) {
  byId("unsaved", HTMLElement).hidden = storage.save(memory);
}

/** @type {(heading: string, line: string, error: unknown) => void} */
function fail(heading, line, error) {
  console.error(error);
  sound(0);
  showFailure(heading, line);
}

/** @param {Board} board */
function powerOn(board) {
  const [memory, notice] = storage.load((stored) => board.fault_in_memory(stored));
  board.power_on(memory);
  if (notice) board.tell(notice);
}

/**
 * A link in a background tab waits in the address until the tab is shown.
 * @param {Board} board
 */
function openLink(board) {
  const query = new URLSearchParams(location.search);
  if (document.hidden || !(query.has("game") || query.has("rules"))) return;
  board.open_link(query.get("game"), query.get("rules"));
  // A reload must resume the game, and not open the link again.
  history.replaceState(null, "", location.pathname);
}

async function start() {
  const board = await loadBoard((result, query) => {
    void share(result, query).then((isCopied) => isCopied && act(board, () => board.copied()));
  });
  powerOn(board);
  listenToControls((action) => act(board, action));
  listenToTools(board, (action) => act(board, action));
  document.addEventListener("visibilitychange", () => act(board, openLink));
  for (const kind of ["touchend", "pointerup", "keydown"]) addEventListener(kind, allowSound);
  act(board, openLink);
  byId("game", HTMLElement).dataset.ready = "yes";
  performance.mark("playable");
  await loadBooks().catch((error) => console.info("The large books did not load.", error));
}

const NOT_LOADED = "Part of it could not be downloaded. Check your connection, and reload.";
const NO_WASM = "It needs WebAssembly, which this browser has turned off, as Lockdown Mode does.";
await start().catch((error) => {
  fail("The game did not load", "WebAssembly" in globalThis ? NOT_LOADED : NO_WASM, error);
});
try {
  await navigator.serviceWorker.register("worker.js");
} catch (error) {
  console.info("The page will not work offline.", error); // As over plain HTTP.
}
