// Attributes that are wrong, but that pages have always been able to hold. The board shows all the same.

import * as m from "#messages";
import { allCaptions } from "../shared/captions.js";
import { viewNamedBy } from "../shared/views.js";
import { readLook, readPlayback } from "./settings.js";

/** @type {WeakMap<Element, Set<string>>} So that a player that loads again doesn't repeat itself. */
const given = new WeakMap();

/** @param {import("./context.js").Context} context */
export function warnOfAttributes({ host, clock, link, annotations, t }) {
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
  /** @type {(name: string, ...choices: string[]) => void} */
  const checkChoice = (name, ...choices) =>
    check(name, (value) => choices.includes(value), choices.join(", "));

  checkChoice("theme", "auto", "light", "dark");
  checkChoice("answer", "shown", "hidden");
  checkChoice("coordinates", "true", "false", "1", "0", "coordinates");
  check("autoplay", (value) => !/^(false|0|no|off)$/.test(value), "autoplay");
  check("lang", (value) => m.LANGUAGES.includes(value.toLowerCase().split(/\b/)[0]), m.LANGUAGES.join(", "));
  check("order", () => readLook(host).order, "LRUD, UDLR…");
  check("playground", (value) => value === "none" || link(), "https://…, none");

  const viewName = viewNamedBy((name) => host.getAttribute(name));
  for (const [other, name] of [
    ["search", "strategy"],
    ["graph", "visited"],
    ["play", "sequence"],
  ])
    if (viewName !== other && host.getAttribute(name)) warn(t(m.warnOtherMode, { name, mode: other }));

  const [steps, { loop = [] }] = [`0–${clock.length}`, readPlayback(host, t)];
  check("step", (value) => Number(value) <= clock.length, steps);
  // A game has yet to be played.
  if (viewName === "play") return;
  check("loop", () => loop[0] < loop[1] && (loop[1] <= clock.length || loop[1] === Infinity), steps);
  annotations?.warnings(clock.length).forEach(warn);
  for (const caption of allCaptions(host))
    check("data-step", (value) => /^\d+$/.test(value) && Number(value) <= clock.length, steps, caption);
}
