// Links from a player to the same board in the playground.

import { playedSequence } from "../engine/text.js";
import { chooseLanguage } from "../i18n/index.js";
import { LINKED } from "../shared/attributes.js";

/** The playground lies beside a classic script. A module has no `currentScript`, and no playground. */
const script = /** @type {HTMLScriptElement | null | undefined} */ (globalThis.document?.currentScript);
const BESIDE_SCRIPT = /^(https?|file):/.test(script?.src ?? "")
  ? new URL("index.html", script?.src).href
  : "";

/**
 * The address, or "" if there is no playground to link to.
 * @param {Element} host
 * @param {Record<string, string>} values the attributes that it is to hold
 */
export function playgroundLink(host, values) {
  const base = host.getAttribute("playground") ?? BESIDE_SCRIPT;
  if (!base || base === "none") return "";
  const anchor = document.createElement("a");
  anchor.href = base;
  if (!/^(https?|file):/.test(anchor.protocol)) return "";
  const lang = host.closest("[lang]")?.getAttribute("lang");
  /** @type {Record<string, string>} */
  const known = {
    ...values,
    speed: host.getAttribute("speed") ?? "",
    lang: lang ? chooseLanguage(lang) : "",
    sequence: values.sequence ? playedSequence(values) : "",
  };
  const pairs = [...LINKED, "lang"].map((name) => [name, known[name]]);
  anchor.hash = `${new URLSearchParams(pairs.filter(([, value]) => value))}`;
  return anchor.href;
}
