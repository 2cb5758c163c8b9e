// A few lines of wrong and right code for each mistake.

import * as m from "#messages";
import { mistakes } from "../../engine/catalogue.js";
import { defaultProblem } from "../../engine/problems.js";
import { h } from "../../shared/dom.js";
import { LANGUAGES } from "../../shared/languages.js";
import { button, t } from "../ui.js";

/** @type {(mistake: string, language: string) => HTMLElement} */
export function sampleCode(mistake, language) {
  const code = h("pre", { tabindex: 0 });
  /** @type {Record<string, string[] | undefined>} */
  const samples = { ...mistakes(defaultProblem(), "").find(({ id }) => id === mistake)?.code };
  const languages = Object.keys(samples);
  const tabs = languages.map((name) => button(LANGUAGES[name].name, () => show(name)));

  /** @param {string} chosen */
  function show(chosen) {
    for (const [i, tab] of tabs.entries()) tab.setAttribute("aria-pressed", `${languages[i] === chosen}`);
    const lines = samples[chosen] ?? [];
    code.replaceChildren(
      ...lines.map((line) => h(line[0] === "-" ? "del" : line[0] === "+" ? "ins" : "span", {}, `${line}\n`)),
    );
  }
  show(LANGUAGES[language].sample);
  const head = h(
    "div",
    { class: "field-head" },
    h("span", {}, t(m.mistakesCode)),
    h("div", { class: "segments" }, ...tabs),
  );
  return h("div", { class: "sample" }, head, code);
}
