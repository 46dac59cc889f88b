// Starts MicroPython, with the firmware and the game view on its drive.

import { readText, writeText } from "./storage.js";

/**
 * The methods of Page, in in_browser/page.py.
 * @typedef {object} Board
 * @property {(memory: string) => void} power_on
 * @property {(isConsoleOpen: boolean) => string} run
 * @property {(key: string, command: string, ...place: number[]) => void} click
 * @property {(command: string) => void} do
 * @property {(key: string, withShift: boolean) => void} key
 * @property {(notice: string) => void} tell
 * @property {() => void} copied
 * @property {() => string} memory
 * @property {(memory: string) => string} fault_in_memory
 * @property {(memory: string) => void} offer_memory
 * @property {(game: string | null, rules: string | null) => void} open_link
 */

/** @typedef {(action: (board: Board) => void) => void} Act Does something, and shows its effect. */

/** @type {Awaited<ReturnType<typeof import("./micropython.js").loadMicroPython>>} */
let python;

// MicroPython collects only between calls, so the heap must hold the garbage of a whole call.
const HEAP_BYTES = 4 << 20;

/**
 * @param {(result: string, query: string) => void} share
 * @returns {Promise<Board>}
 */
export async function loadBoard(share) {
  const [runtime, drive] = await Promise.all([
    import("./micropython.js").then((it) => it.loadMicroPython({ heapsize: HEAP_BYTES })),
    fetchFiles("drive.json"),
  ]);
  python = runtime;
  writeFiles(drive);
  /** @type {{ start: (browser: object) => Board }} */
  const entry = python.pyimport("host_sim.play.web.in_browser.start");
  return entry.start({
    clock: () => Math.floor(performance.now()),
    randomByte: () => crypto.getRandomValues(new Uint8Array(1))[0],
    today() {
      const now = new Date();
      return { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
    },
    share,
    readText,
    writeText,
  });
}

/** The large opening books. Until they come, the solver searches instead. */
export async function loadBooks() {
  writeFiles(await fetchFiles("books.json"));
}

/** @type {(name: string) => Promise<Record<string, string>>} */
async function fetchFiles(name) {
  return (await fetch(name)).json();
}

/** @param {Record<string, string>} files By path. Each character stands for one byte. */
function writeFiles(files) {
  for (const [path, text] of Object.entries(files)) {
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/") + 1)}`);
    python.FS.writeFile(`/${path}`, bytes);
  }
}
