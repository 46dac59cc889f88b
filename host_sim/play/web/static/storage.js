// Keeps the board's memory in the browser, as hex. All tabs share the one copy.

const KEY = "pico-mastermind memory";
let known = ""; // What was stored when this tab last read or wrote it.
let mayWrite = true;
/** @type {Map<string, string>} The texts that the browser has refused to store. */
const unstored = new Map();

/**
 * Undefined if storage is blocked, which `save` will report.
 * @param {string} key
 */
function read(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return undefined;
  }
}

/** @type {(key: string, text: string) => boolean} */
function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function stored() {
  return read(KEY) ?? known;
}

export function hasChangedElsewhere() {
  return stored() !== known;
}

/**
 * A memory that this version cannot read whole is first copied, since play will write over it.
 * @param {(memory: string) => string} faultIn
 * @returns {[memory: string, notice: string]}
 */
export function load(faultIn) {
  known = stored();
  const isHex = /^([0-9a-f]{2}){0,4096}$/.test(known);
  const fault = isHex ? faultIn(known) : "That memory is damaged.";
  mayWrite = !fault || keep(known);
  const where = mayWrite
    ? "It is kept as it was, under Menu, More, Save the old games to a file."
    : "It is left as it was, and nothing is saved.";
  const what = fault.replace(/^That (memory|file)/, "The saved memory");
  return [isHex ? known : "", fault && `${what} ${where}`];
}

/** The copies that `load` has made, oldest first. */
export function oldMemories() {
  const copies = [];
  for (let copy = read(`${KEY} 1`); copy; copy = read(`${KEY} ${copies.length + 1}`)) {
    copies.push(copy);
  }
  return copies;
}

/** @param {string} memory */
function keep(memory) {
  const copies = oldMemories();
  return copies.includes(memory) || write(`${KEY} ${copies.length + 1}`, memory);
}

/** @param {string} name One of play/storage.py's, or "reasoning" for whether that is shown. */
function keyOf(name) {
  return `pico-mastermind ${name === "games" ? "first tries" : name}`;
}

/** @param {string} name */
export function readText(name) {
  return unstored.get(name) ?? read(keyOf(name)) ?? "";
}

/** @type {(name: string, text: string) => void} */
export function writeText(name, text) {
  if (write(keyOf(name), text)) unstored.delete(name);
  else unstored.set(name, text);
}

/**
 * Never writes over what another tab has saved. Returns false if the browser refuses.
 * @param {string} memory
 */
export function save(memory) {
  if (hasChangedElsewhere()) return true;
  if (!(mayWrite && write(KEY, memory))) return false;
  known = memory;
  return true;
}
