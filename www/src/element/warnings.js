// Attributes that are wrong, but that pages have always been able to hold. The board shows all the same.

import * as m from "#messages";
import { allCaptions } from "../shared/captions.js";
import { presenterOf, VIEWS } from "../shared/views.js";
import { readOptions } from "./settings.js";

/** @type {WeakMap<Element, Set<string>>} So that a player that loads again doesn't repeat itself. */
const given = new WeakMap();

/** @param {import("./context.js").Context} context */
export function warnOfAttributes({ host, engine, options, lang, clock, link, figureWarnings, t }) {
  const warnings = given.get(host) ?? new Set();
  given.set(host, warnings);
  /** @param {string} message */
  const warn = (message) => {
    if (!warnings.has(message)) console.warn(`marble-escape: ${message}`, host);
    warnings.add(message);
  };
  /** @type {(name: string, isValid: (value: string) => unknown, wanted: string, element?: Element) => void} */
  const check = (name, isValid, wanted, element = host) => {
    const value = element.getAttribute(name);
    if (value && !isValid(value)) warn(t(m.errorAttribute, { name, value, wanted }));
  };
  readOptions(host, engine, lang).warnings.forEach(warn);
  check("playground", (value) => value === "none" || link(), "https://…, none");

  // A picture refuses a step that it lacks, and a player inside this one warns for itself.
  if (VIEWS[presenterOf((name) => host.getAttribute(name))]?.hasNoClock) return;
  const steps = `0–${clock.length}`;
  check("step", (value) => Number(value) <= clock.length, steps);
  // A game has yet to be played.
  if (options.mode === "play") return;
  const [first, last] = clock.loop ?? [0, Infinity];
  check("loop", () => first < last && (last <= clock.length || last === Infinity), steps);
  figureWarnings.split("\n").filter(Boolean).forEach(warn);
  for (const caption of allCaptions(host))
    check("data-step", (value) => /^\d+$/.test(value) && Number(value) <= clock.length, steps, caption);
}
