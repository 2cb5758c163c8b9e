// A few lines of wrong and right code for each mistake.

import * as m from "#messages";
import SAMPLES from "#mistake-code";
import { h } from "../../element/dom.js";
import { LANGUAGE_NAMES } from "../judge/detect.js";
import { button, t } from "../ui.js";

/** @type {Record<string, "python" | "cpp" | "java">} */
const NEAREST = { python: "python", cpp: "cpp", c: "cpp", java: "java", javascript: "java" };

/** @type {(mistake: string, language: string) => HTMLElement} */
export function sampleCode(mistake, language) {
  const code = h("pre", { tabindex: 0 });
  const languages = /** @type {const} */ (["python", "cpp", "java"]);
  const tabs = languages.map((name) => button(LANGUAGE_NAMES[name], () => show(name)));

  /** @param {(typeof languages)[number]} chosen */
  function show(chosen) {
    for (const [i, tab] of tabs.entries()) tab.setAttribute("aria-pressed", `${languages[i] === chosen}`);
    const lines = SAMPLES[mistake]?.[chosen] ?? [];
    code.replaceChildren(
      ...lines.map((line) => h(line[0] === "-" ? "del" : line[0] === "+" ? "ins" : "span", {}, `${line}\n`)),
    );
  }
  show(NEAREST[language]);
  const head = h(
    "div",
    { class: "field-head" },
    h("span", {}, t(m.mistakesCode)),
    h("div", { class: "segments" }, ...tabs),
  );
  return h("div", { class: "sample" }, head, code);
}
