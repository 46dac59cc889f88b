// What lies beside the board: sharing, the console, and the memory as a file.

import { byId } from "./elements.js";
import { oldMemories } from "./storage.js";

/** @import { Act, Board } from "./board.js" */

const MOST_FILE_BYTES = 1 << 16; // Enough of a large file for it to be refused.
const more = byId("more", HTMLDialogElement);

/**
 * @param {Board} board
 * @param {Act} act
 */
export function listenToTools(board, act) {
  const line = byId("line", HTMLInputElement);
  const picker = byId("file", HTMLInputElement);
  byId("tabs", HTMLElement).addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.id === "open-more")) return;
    byId("download-old", HTMLElement).hidden = !oldMemories().length;
    more.showModal();
  });
  onClick("open-console", () => {
    more.close();
    byId("console", HTMLDialogElement).showModal();
    act(() => board.do("type menu off"));
  });
  byId("typing", HTMLElement).addEventListener("submit", (event) => {
    event.preventDefault();
    act(() => board.do(`type ${line.value}`));
    line.value = "";
  });
  onClick("download", () => download(board.memory(), "board.nvm"));
  onClick("download-old", () => {
    for (const [n, old] of oldMemories().entries()) download(old, `board.nvm.${n + 1}.bak`);
  });
  // Firefox asks the player's permission for this, so the page never asks by itself.
  onClick("keep", async () => {
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    byId("kept", HTMLElement).textContent = isKept
      ? "This browser will keep your games until you clear its data."
      : "This browser made no promise. Save your games to a file, to be safe.";
  });
  onClick("load", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    more.close();
    const memory = await hexOf(file).catch(() => null);
    picker.value = ""; // Or choosing the same file again would be no change.
    if (memory !== null) act(() => board.offer_memory(memory));
    else act(() => board.tell("That file could not be read. Your game is as it was."));
  });
}

/**
 * @param {string} result
 * @param {string} query Names the game, if others can play the same one.
 * @returns {Promise<boolean>} Whether it reached the clipboard.
 */
export async function share(result, query) {
  const text = query ? `${result}\n${new URL(query, location.href)}` : result;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = byId("result", HTMLTextAreaElement);
    box.value = text;
    byId("copying", HTMLDialogElement).showModal();
    box.select();
    return false;
  }
}

/** @type {(id: string, action: () => void) => void} */
function onClick(id, action) {
  byId(id, HTMLElement).addEventListener("click", action);
}

/** @param {File} file */
async function hexOf(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_FILE_BYTES).arrayBuffer());
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @type {(memory: string, name: string) => void} */
function download(memory, name) {
  const bytes = /^([0-9a-f]{2})*$/.test(memory)
    ? Uint8Array.from(memory.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16))
    : memory;
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
