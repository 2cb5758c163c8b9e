// The element's attributes and content, read and checked.

import * as m from "#messages";
import { ATTRIBUTES, MODES } from "#options";
import { speaker } from "../i18n/index.js";
import { appliesTo } from "../shared/attributes.js";
import { viewNamedBy } from "../shared/views.js";

/** @typedef {Pick<typeof import("../engine/figures.js"), "checkOptions" | "drawMoves">} Engine Of the small script, or of the full one. */

/**
 * @param {string} message
 * @param {string} [attribute] the one whose value is wrong, if any one is
 */
export const attributeError = (message, attribute) =>
  Object.assign(new Error(message), { code: "bad-attribute", attribute });

/** @type {(host: Element, name: string) => string} An HTML switch is on when it is empty, or holds its own name. */
function textOf(host, name) {
  const value = host.getAttribute(name);
  const isBareSwitch = ATTRIBUTES[name].isSwitch && (value === "" || value === name);
  return isBareSwitch ? "true" : (value ?? "");
}

/**
 * The attributes as a figure's options. It throws if one is wrong, unless the board can show all the same.
 * @type {(host: Element, engine: Engine, lang: string) => { options: Record<string, string>, warnings: string[] }}
 */
export function readOptions(host, engine, lang) {
  const view = viewNamedBy((name) => host.getAttribute(name));
  /** @type {Record<string, string>} */
  const options = { lang };
  const warnings = [];
  for (const [name, { isSwitch, isLenient, views = [] }] of Object.entries(ATTRIBUTES)) {
    const text = textOf(host, name);
    if (!text) continue;
    if (!appliesTo(name, view)) {
      if (MODES.includes(views[0])) warnings.push(speaker(lang)(m.warnOtherMode, { name, mode: views[0] }));
      continue;
    }
    try {
      engine.checkOptions({ lang, [name]: text });
      options[name] = text;
    } catch (error) {
      if (!isLenient) throw error;
      warnings.push(/** @type {Error} */ (error).message);
      if (isSwitch) options[name] = "true";
    }
  }
  return { options, warnings };
}

/**
 * The `board` attribute, or else the content without its captions and links.
 * @param {Element} host
 */
export function boardText(host) {
  /** @type {(node: Node) => string} */
  const contentOf = (node) => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.matches("[data-step],a")) return "";
    const inner = [...node.childNodes].map(contentOf).join("");
    return node.matches("br,p,div,pre") ? `${inner}\n` : inner;
  };
  return host.getAttribute("board") ?? contentOf(host);
}

/** @type {(options: Record<string, string>) => string[]} The names of a row and of a column. */
export const axesOf = ({ axes = "y,x" }) => axes.split(",").map((name) => name.trim());

/** @param {Element} host */
export const hidesAnswer = (host) => host.getAttribute("answer") === "hidden";
