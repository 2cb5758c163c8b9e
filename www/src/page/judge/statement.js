// The problem of the chosen rung, with samples that open in a player.

import * as m from "#messages";
import { statement } from "../../engine/tools/teaching.js";
import { h } from "../../shared/dom.js";
import { state, watch } from "../state.js";
import { button, labelled, t } from "../ui.js";
import { ONE_TILT, rungOf } from "./rungs.js";

/** @import { Statement } from "../../engine/types.js" */

/** @param {string} text with `code` between backquotes */
const paragraph = (text) =>
  h("p", {}, ...text.split("`").map((part, i) => (i % 2 ? h("code", {}, part) : part)));

export function statementPanel() {
  const root = labelled(h("section", { class: "panel statement" }), m.statementTitle, "aria-label");
  watch(
    (s) => [rungOf(s), s.lang],
    () => root.replaceChildren(...partsOf(statement(rungOf(state), state.lang))),
  );
  watch(
    ({ theme }) => [theme],
    () => {
      for (const player of root.querySelectorAll("marble-escape")) player.setAttribute("theme", state.theme);
    },
  );
  return root;
}

/** @param {Statement} statement */
const partsOf = ({ title, limits, story, input, output, samples, credit, original }) => [
  h("h2", {}, rungOf(state) === ONE_TILT ? title : `${state.problem} · ${title}`),
  h("p", { class: "small" }, limits),
  ...story.map(paragraph),
  h("h3", {}, t(m.statementInput)),
  ...input.map(paragraph),
  h("h3", {}, t(m.statementOutput)),
  ...output.map(paragraph),
  ...samples.map(sampleOf),
  h(
    "p",
    { class: "small" },
    credit,
    " ",
    h("a", { href: original, target: "_blank", rel: "noopener" }, t(m.statementOriginal)),
  ),
];

/** @type {(sample: Statement["samples"][0], index: number) => HTMLElement} */
function sampleOf({ input, output, remark, code, moves }, index) {
  /** @type {(label: m.Message, text: string) => HTMLElement} */
  const box = (label, text) => h("div", {}, h("h4", {}, t(label)), h("pre", { tabindex: 0 }, text.trimEnd()));
  function togglePlayer() {
    const shown = root.querySelector("marble-escape");
    play.setAttribute("aria-expanded", `${!shown}`);
    if (shown) return shown.remove();
    const { problem, theme } = state;
    root.append(
      h("marble-escape", {
        board: code,
        moves,
        problem,
        theme,
        controls: moves && "none",
        autoplay: true,
        playground: "none",
      }),
    );
    root.scrollIntoView({ block: "nearest" });
  }
  const play = button(t(m.statementPlay), togglePlayer, { "aria-expanded": "false" });
  const root = h(
    "div",
    { class: "part statement-sample" },
    h("h3", {}, t(m.statementSample, { number: index + 1 })),
    h(
      "div",
      { class: "sample-row" },
      box(m.statementInput, input),
      box(m.statementOutput, output),
      h("div", {}, h("p", {}, remark), play),
    ),
  );
  return root;
}
