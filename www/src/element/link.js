// Links from a player to the same board in the playground.

import { playedSequence } from "../engine/text.js";
import { chooseLanguage } from "../i18n/index.js";
import { LINKED, readSwitch } from "../shared/attributes.js";
import { readLook } from "./settings.js";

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
  const { order, coordinates } = readLook(host);
  /** @type {Record<string, string>} */
  const known = {
    order,
    bare: readSwitch(host.getAttribute("bare")),
    coordinates: coordinates ? "true" : "",
    lang: lang ? chooseLanguage(lang) : "",
    ...values,
    sequence: values.sequence ? playedSequence(values) : "",
  };
  const pairs = [...LINKED, "speed", "lang"].map((name) => [
    name,
    known[name] ?? host.getAttribute(name) ?? "",
  ]);
  anchor.hash = `${new URLSearchParams(pairs.filter(([, value]) => value))}`;
  return anchor.href;
}
