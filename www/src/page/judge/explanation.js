// Why the program is wrong: its cause or the possible ones, and the findings.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { sampleCode } from "../mistakes/code.js";
import { button, copyBoard, t } from "../ui.js";
import { addLinkedOutput } from "./judging.js";
import { paintStill } from "./still.js";

/** @import { Report } from "../../engine/types.js" */

/** @param {Report | undefined} report */
export function causesOf(report) {
  if (!report?.counterexample || report.stage !== "done" || report.isOneTilt) return [];
  const { explanations, counterexample, problem, causes, nextBoard, language } = report;
  if (explanations.length === 0) {
    const isAsked = report.verdict === "wrong-answer" && report.wrongAnswers > 0 && report.notes.length === 0;
    return isAsked ? [h("p", { class: "small" }, t(m.judgeNoCause))] : [];
  }
  const isProved = causes.length > 0;
  const cards = explanations.map(({ mistake, title, advice, variant, order }) => {
    const href = `#${new URLSearchParams({ board: counterexample.code, problem: `${problem}`, mistake, variant: `${variant}`, order })}`;
    return h(
      "div",
      { class: "cause", "data-mistake": mistake },
      h("p", {}, h("strong", {}, title), advice, " ", h("a", { href }, t(m.judgeShowMistake))),
      ...(explanations.length === 1 ? [sampleCode(mistake, language ?? "python")] : []),
    );
  });
  const proof = isProved ? [h("p", { class: "small" }, t(m.judgeProof))] : [];
  return [
    h("h3", {}, t(isProved ? m.judgeCause : m.verdictCauses)),
    ...cards,
    ...proof,
    ...(nextBoard ? [question(nextBoard)] : []),
  ];
}

/** @param {string} input of a board for the learner to run by hand */
function question(input) {
  const printed = h("input", {
    "aria-label": t(m.judgePrinted),
    placeholder: t(m.judgePrinted),
    autocomplete: "off",
    required: true,
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    addLinkedOutput(input, printed.value);
  };
  return h(
    "form",
    { class: "part", onsubmit },
    h("p", {}, t(m.mistakesRunAgain)),
    h("pre", {}, input.trimEnd()),
    h(
      "div",
      { class: "actions" },
      button(t(m.judgeCopyInput), () => copyBoard(input)),
      printed,
      h("button", {}, t(m.judgeAddOutput)),
    ),
  );
}

/** @param {Report | undefined} report */
export function findingsOf(report) {
  if (!report?.findings.length || report.stage !== "done") return [];
  const findings = report.findings.map(({ code, message, move, boards }) => {
    const link = (/** @type {Record<string, string>} */ more) =>
      `#${new URLSearchParams({ problem: `${report.problem}`, ...more })}`;
    const witnesses = boards.map(({ code: board, rows, expected, printed, isRight }) => {
      const canvas = h("canvas", { role: "img", "aria-label": rows.join(" ") });
      const cell = (/** @type {string} */ letter) =>
        rows.flatMap((row, y) => (row.includes(letter) ? [y, row.indexOf(letter)] : []));
      paintStill(canvas, {
        board,
        red: cell("R"),
        blue: cell("B"),
        side: Math.max(rows.length, rows[0].length, 5) * 19,
      });
      const words = t(m.judgeWitness, { expected, printed: printed || t(m.checkNothing) });
      return h(
        "a",
        { href: link({ board }), class: isRight ? "good" : "bad" },
        canvas,
        `${isRight ? "✓" : "✗"} ${words}`,
      );
    });
    const tilt = move
      ? [" ", h("a", { href: link({ board: boards[0].code, moves: move }) }, t(m.judgeShowTilt))]
      : [];
    return h(
      "div",
      { class: "part", "data-finding": code },
      h("p", {}, message, ...tilt),
      h("div", { class: "witnesses" }, ...witnesses),
    );
  });
  return [h("h3", {}, t(m.judgeFindings)), ...findings];
}
