// The Mistakes mode: from what a program printed to what may be wrong with it.

import * as m from "#messages";
import { expectedOutput } from "../../engine/solver.js";
import { h } from "../../shared/dom.js";
import { forgetOtherOutputs, openExample, showView, typePrinted } from "../actions.js";
import { asOutput } from "../list/answers.js";
import { revealPlayer } from "../player/index.js";
import { LoadError, loadTools } from "../scripts.js";
import { outputKey, state, watch } from "../state.js";
import { button, find, handingFocus, labelled, t } from "../ui.js";
import { startGallery } from "./gallery.js";

/** What is kept for a program that printed nothing, since an empty field means that it hasn't been run. */
const NOTHING = "∅";

/** @param {string} typed Undefined while there is no output yet. A lone minus sign is on its way to being -1. */
function outputOf(typed) {
  if (typed === NOTHING) return "";
  return /^-?$/.test(asOutput(typed)) ? undefined : asOutput(typed);
}

export function startMistakes() {
  const root = find("div", "diagnosis");
  const input = h("input", {
    id: "printed",
    autocomplete: "off",
    spellcheck: "false",
    oninput: () => typePrinted(input.value),
  });
  const silent = h("input", { type: "checkbox", onchange: () => typePrinted(silent.checked ? NOTHING : "") });
  const findings = h("div", { class: "chips", role: "status" });
  root.append(
    labelled(h("label", { for: "printed" }), m.mistakesPrinted),
    input,
    h("label", { class: "check" }, silent, labelled(h("span"), m.mistakesNothing)),
    findings,
  );
  let cancel = new AbortController();

  watch(
    (s) => [s.mode, s.board, s.problem, s.lang, s.outputs],
    async () => {
      const { mode, board, problem } = state;
      const typed = state.outputs[outputKey(state)] ?? "";
      cancel.abort();
      cancel = new AbortController();
      const { signal } = cancel;
      root.hidden = mode !== "mistakes";
      silent.checked = typed === NOTHING;
      const shown = silent.checked ? "" : typed;
      if (input.value !== shown) input.value = shown;
      handingFocus(findings, input, () => findings.replaceChildren());
      const printed = outputOf(typed);
      const isWaiting = printed === undefined;
      if (!board) return findings.append(t(m.pageMendFirst));
      if (isWaiting && otherOutputs().length > 0) findings.append(t(m.mistakesRunAgain));
      if (root.hidden || isWaiting) return;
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
  const { isRight, sentences, causes, conclusion, nextBoard } = await assess(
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
    ...causes.map(({ mistake, title, variant, order }) =>
      button(title, () => {
        showView({ mistake, variant: `${variant}`, order });
        revealPlayer();
      }),
    ),
    ...(conclusion ? [h("span", {}, conclusion)] : []),
    ...(nextBoard
      ? [button(t(m.mistakesNextBoard), () => openExample(nextBoard), { class: "primary" })]
      : []),
    ...(others.length > 0 && isAboutCauses ? forget : []),
  ];
}

/** What the user has typed for this problem's other boards, each with its board. */
const otherOutputs = () =>
  Object.entries(state.outputs).flatMap(([key, typed]) => {
    const [board, printed] = [key.split(" ")[1], outputOf(typed)];
    const isOther = board && board !== state.board && key === outputKey({ ...state, board });
    return isOther && printed !== undefined && /^$|\d/.test(printed) ? [[board, printed]] : [];
  });
