// Building DOM without ever parsing markup, so that users' text stays text.

/**
 * @typedef {Record<string, string | number | boolean | undefined | ((event: never) => void)>} Attributes
 * A function is a listener, under a name such as `onclick`. False and undefined are left out.
 * @typedef {Node | string | (Node | string)[]} Child A long list goes as an array, since a call takes only so many arguments.
 */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value !== undefined)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  for (const child of children.flat()) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {readonly string[]} lines */
export const withBreaks = (lines) => lines.flatMap((line, i) => (i ? [h("br"), line] : [line]));

/**
 * Writing the same text again would make a screen reader repeat it.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
