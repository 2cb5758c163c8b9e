// The Mistakes mode: from what a program printed to what may be wrong with it.

import * as m from "#messages";
import { expectedOutput } from "../../engine/solver.js";
import { h } from "../../shared/dom.js";
import { forgetOtherOutputs, openExample, showView, typePrinted } from "../actions.js";
import { asOutput } from "../list/answers.js";
import { LoadError, loadTools } from "../scripts.js";
import { state, watch } from "../state.js";
import { button, find, handingFocus, labelled, t } from "../ui.js";
import { startGallery } from "./gallery.js";

export function startMistakes() {
  const root = find("div", "diagnosis");
  const input = h("input", {
    id: "printed",
    autocomplete: "off",
    spellcheck: "false",
    oninput: () => typePrinted(input.value),
  });
  const findings = h("div", { class: "chips", role: "status" });
  root.append(labelled(h("label", { for: "printed" }), m.mistakesPrinted), input, findings);
  let cancel = new AbortController();

  watch(
    (s) => [s.mode, s.board, s.problem, s.lang, s.work.printed, `${otherOutputs()}`],
    async () => {
      const { mode, board, problem, work } = state;
      cancel.abort();
      cancel = new AbortController();
      const { signal } = cancel;
      root.hidden = mode !== "mistakes";
      if (input.value !== work.printed) input.value = work.printed;
      handingFocus(findings, input, () => findings.replaceChildren());
      const printed = asOutput(work.printed);
      // A lone minus sign is on its way to being -1.
      const isWaiting = printed === "" || printed === "-";
      if (isWaiting && otherOutputs().length > 0) findings.append(t(m.mistakesRunAgain));
      if (root.hidden || isWaiting) return;
      if (!board) return findings.append(t(m.pageMendFirst));
      try {
        const found = await diagnose({ board, problem, signal }, printed);
        if (!signal.aborted) findings.append(...found);
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof LoadError)) throw error;
        findings.append(error.message);
      }
    },
  );
  startGallery();
}

/** @type {(question: import("../../engine/solver.js").Question, printed: string) => Promise<(Node | string)[]>} */
async function diagnose(question, printed) {
  const expected = await expectedOutput(question);
  if (expected === undefined) return [t(m.errorNoAnswerFound)];
  const others = otherOutputs();
  const { assess } = await loadTools();
  const { isRight, sentences, causes, nextBoard } = await assess(
    question.signal,
    question.board,
    question.problem,
    expected,
    printed,
    others.flat(),
    state.lang,
  );
  const isAboutCauses = !isRight || causes.length > 0;
  const forget = [
    h("span", {}, t(m.mistakesOtherOutputs, { count: others.length })),
    button(t(m.mistakesForget), forgetOtherOutputs),
  ];
  return [
    h("span", { class: isRight && "good" }, sentences.join(" ")),
    ...causes.map(({ mistake, title, order }) => button(title, () => showView({ mistake, order }))),
    ...(nextBoard
      ? [button(t(m.mistakesNextBoard), () => openExample(nextBoard), { class: "primary" })]
      : []),
    ...(others.length > 0 && isAboutCauses ? forget : []),
  ];
}

/** What the user has typed for other boards, each with its board. */
const otherOutputs = () =>
  state.shelf
    .filter(({ printed }) => /\d/.test(printed))
    .map(({ board, printed }) => [board, asOutput(printed)]);
