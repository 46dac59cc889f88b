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

/**
 * Changes only what differs, so that the focus, the scroll and a touch in progress all survive.
 * @param {Node} parent
 * @param {Node[]} wanted
 */
export function update(parent, wanted) {
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  for (const [n, fresh] of wanted.entries()) {
    const old = parent.childNodes[n];
    if (!old) parent.appendChild(fresh);
    else if (old.isEqualNode(fresh)) continue;
    else if (old instanceof Element && fresh instanceof Element && old.tagName === fresh.tagName) {
      for (const name of old.getAttributeNames()) old.removeAttribute(name);
      for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
      update(old, [...fresh.childNodes]);
    } else old.replaceWith(fresh);
  }
}
