// Links from a player to the same board in the playground.

import { chooseLanguage } from "../words/index.js";
import { readLook } from "./settings.js";
import { VIEW_ATTRIBUTES } from "./views/index.js";

/** The attributes that a link to the playground holds. Moves that were only typed stay with their reader. */
export const LINKED = [
  "board",
  "problem",
  "mode",
  "moves",
  "step",
  "order",
  "coordinates",
  "answer",
  ...VIEW_ATTRIBUTES.filter((name) => name !== "sequence"),
];

/** The playground lies beside a classic script. A module has no `currentScript`, and no playground. */
const script = /** @type {HTMLScriptElement | null | undefined} */ (globalThis.document?.currentScript);
const BESIDE_SCRIPT = /^(https?|file):/.test(script?.src ?? "")
  ? new URL("index.html", script?.src).href
  : "";

/**
 * The address, or "" if there is no playground to link to.
 * @param {Element} host
 * @param {Record<string, string>} values what to use in place of the host's attributes
 */
export function playgroundLink(host, values) {
  const base = host.getAttribute("playground") ?? BESIDE_SCRIPT;
  if (!base || base === "none") return "";
  const anchor = document.createElement("a");
  anchor.href = base;
  if (!/^(https?|file):/.test(anchor.protocol)) return "";
  const lang = host.closest("[lang]")?.getAttribute("lang");
  /** @type {Record<string, string>} */
  const known = { ...readLook(host), lang: lang ? chooseLanguage(lang) : "", ...values };
  const pairs = [...LINKED, "speed", "lang"].map((name) => [
    name,
    known[name] ?? host.getAttribute(name) ?? "",
  ]);
  anchor.hash = `${new URLSearchParams(pairs.filter(([, value]) => value))}`;
  return anchor.href;
}
