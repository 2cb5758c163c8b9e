// Why the program is wrong: its cause or the possible ones, and the findings.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { sampleCode } from "../mistakes/sample-code.jsx";
import { button, copyBoard, t } from "../ui.js";
import { addLinkedOutput } from "./judging.js";
import { paintStill } from "./still.js";

/** @import { Report } from "../../engine/types.js" */

/** @param {Report | undefined} report */
export function causesOf(report) {
  if (!report?.counterexample || report.stage !== "done" || report.isOneTilt) return [];
  const { explanations, problem, nextBoard, language } = report;
  if (report.hasNoCause) return [h("p", { class: "small" }, t(m.judgeNoCause))];
  if (explanations.length === 0) return [];
  /** @type {(isWanted: boolean, title: m.Message) => Node[]} */
  const section = (isWanted, title) => {
    const causes = explanations.filter(({ isProved }) => isProved === isWanted);
    const cards = causes.map(({ mistake, title, advice, variant, order, board }) => {
      const href = `#${new URLSearchParams({ board, problem: `${problem}`, mistake, variant: `${variant}`, order })}`;
      return h(
        "div",
        { class: "cause", "data-mistake": mistake },
        h("p", {}, h("strong", {}, title), advice, " ", h("a", { href }, t(m.judgeShowMistake))),
        ...(isWanted || causes.length === 1 ? [sampleCode(mistake, language ?? "python")] : []),
      );
    });
    return cards.length > 0 ? [h("h3", {}, t(title)), ...cards] : [];
  };
  const isModelled = explanations.some(({ isProved, isOfLimit }) => isProved && !isOfLimit);
  const proof = isModelled ? [h("p", { class: "small" }, t(m.judgeProof))] : [];
  return [
    ...section(true, m.judgeCause),
    ...proof,
    ...section(false, m.verdictCauses),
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

/** @type {(report: Report | undefined, isObserved: boolean) => Node[]} A run that is observed needs no finding about a tilt. */
export function findingsOf(report, isObserved) {
  const kept = report?.findings.filter(({ code }) => !isObserved || !["tilt", "direction"].includes(code));
  if (!kept?.length || report?.stage !== "done") return [];
  const findings = kept.map(({ code, message, move, boards }) => {
    const link = (/** @type {Record<string, string>} */ more) =>
      `#${new URLSearchParams({ problem: `${report.problem}`, ...more })}`;
    const witnesses = boards.map(({ code: board, rows, expected, printed, isRight }) => {
      const canvas = h("canvas", { role: "img", "aria-label": rows.join(" ") });
      paintStill(canvas, board);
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
