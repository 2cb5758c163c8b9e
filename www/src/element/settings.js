// The element's attributes and content, read and checked.

import * as m from "#messages";
import { ROUTES, readSwitch } from "../shared/attributes.js";

/** @import { Say } from "../i18n/index.js" */

/**
 * @param {string} message
 * @param {string} [attribute] the one whose value is wrong, if any one is
 */
export const attributeError = (message, attribute) =>
  Object.assign(new Error(message), { code: "bad-attribute", attribute });

/**
 * An attribute that takes one of a few values. The first is the default.
 * @template {string | number} T
 * @param {Element} host
 * @param {string} name
 * @param {readonly T[]} choices
 * @param {Say} t
 */
export function choice(host, name, choices, t) {
  const value = host.getAttribute(name) || `${choices[0]}`;
  const chosen = choices.find((option) => `${option}` === value);
  if (chosen === undefined)
    throw attributeError(t(m.errorAttribute, { name, value, wanted: choices.join(", ") }), name);
  return chosen;
}

/** @type {(host: Element, name: string, t: Say) => number | undefined} */
export function wholeNumber(host, name, t) {
  const value = host.getAttribute(name);
  if (!value) return undefined;
  if (/^\d{1,9}$/.test(value)) return Number(value);
  throw attributeError(t(m.errorAttribute, { name, value, wanted: "0, 1, 2…" }), name);
}

/**
 * The attributes that steer the clock.
 * @param {Element} host
 * @param {Say} t
 */
export function readPlayback(host, t) {
  /** @type {(name: string, pattern: RegExp, wanted: string) => string} */
  const read = (name, pattern, wanted) => {
    const value = host.getAttribute(name) ?? "";
    if (value && !pattern.test(value))
      throw attributeError(t(m.errorAttribute, { name, value, wanted }), name);
    return value;
  };
  const step = read("step", /^\d+(\.\d+)?$/, "0, 1, 2…");
  const speed = Number(read("speed", /^(?=.*[1-9])\d{0,3}\.?\d+$/, "0.5, 1, 2…") || 1);
  const range = read("loop", /^(loop|true|\d+-\d+)$/, 'loop, loop="2-5"')
    .match(/\d+/g)
    ?.map(Number);
  const loop = host.hasAttribute("loop") ? (range?.sort((a, b) => a - b) ?? [0, Infinity]) : undefined;
  return { step: step ? Number(step) : undefined, speed, loop };
}

/**
 * The `board` attribute, or else the content without its captions and links.
 * @param {Element} host
 */
export function boardText(host) {
  /** @type {(node: Node) => string} */
  const textOf = (node) => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.matches("[data-step],a")) return "";
    const inner = [...node.childNodes].map(textOf).join("");
    return node.matches("br,p,div,pre") ? `${inner}\n` : inner;
  };
  return host.getAttribute("board") ?? textOf(host);
}

/**
 * The options that every figure takes. An order that isn't one counts as none.
 * @param {Element} host
 */
export function readLook(host) {
  const order = host.getAttribute("order") ?? "";
  const route = ROUTES.find((route) => route === host.getAttribute("route")) ?? ROUTES[0];
  return {
    route: route === "all" && hidesAnswer(host) ? "trail" : route,
    skin: /** @type {import("../engine/types.js").SkinName} */ (host.getAttribute("skin") || "toy"),
    // Names for the axes need something to name.
    coordinates: Boolean(readSwitch(host.getAttribute("coordinates") ?? (host.getAttribute("axes") || null))),
    order: [...order].sort().join("") === "DLRU" ? order : "",
  };
}

/** @param {Element} host */
export const hidesAnswer = (host) => host.getAttribute("answer") === "hidden";
