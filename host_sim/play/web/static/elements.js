// Finds and makes elements, with their types.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no #${id}`);
}

/**
 * Words go in as text, never as markup.
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes One that is false is left out.
 * @param {(Node | string)[]} children
 */
export function made(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, `${value}`);
  }
  element.append(...children.filter(Boolean));
  return element;
}

/** @param {string} id */
export function part(id) {
  return byId(id, HTMLElement);
}

/**
 * The attributes of a button that gives a command. controls.js acts on them.
 * @type {(key: string, command: string) => Record<string, string | boolean>}
 */
export function control(key, command) {
  return { "data-key": key, "data-command": command, "aria-disabled": !command && "true" };
}

/**
 * Changes only what differs, so that the scroll and a touch in progress survive. An element is
 * reused only for the same `data-key`, so a button never turns into another under a finger.
 * @param {Node} parent
 * @param {(Node | false | null | "")[]} children
 */
export function update(parent, children) {
  const wanted = children.filter((child) => child instanceof Node);
  const kinds = new Set(wanted.map(kindOf));
  for (const old of [...parent.childNodes]) if (!kinds.has(kindOf(old))) old.remove();
  for (const [n, fresh] of wanted.entries()) {
    const old = parent.childNodes[n];
    if (!old || kindOf(old) !== kindOf(fresh)) parent.insertBefore(fresh, old ?? null);
    else if (old.isEqualNode(fresh)) continue;
    else if (old instanceof Element && fresh instanceof Element) {
      for (const name of old.getAttributeNames()) {
        if (!fresh.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
      update(old, [...fresh.childNodes]);
    } else old.replaceWith(fresh);
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Node} node */
function kindOf(node) {
  return `${node.nodeName} ${node instanceof HTMLElement && node.dataset.key}`;
}
