// "Run on this input": the draft on one input, beside the right answer.

import * as m from "#messages";
import { judgeInput } from "../../engine/document.js";
import { rightOutput } from "../../engine/tools/session.js";
import { statement } from "../../engine/tools/teaching.js";
import { runOnce } from "../../runners/once.js";
import { LANGUAGES } from "../../shared/languages.js";
import { chooseMode, showManualRun } from "../actions.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";
import { debugRun, openStory } from "./debugging.js";
import { explain } from "./judging.js";
import { rungOf } from "./rungs.js";

/**
 * @typedef {object} ManualRun
 * @property {import("../../engine/tools/session.js").Submission} submission
 * @property {string} input
 * @property {string} printed so far
 * @property {import("../../engine/types.js").Run} [run] absent until it has ended, and for Java
 * @property {boolean} [wasStopped]
 * @property {import("./debugging.js").Debugging} [debugging]
 */

let cancel = new AbortController();

export const stopManualRun = () => cancel.abort();

/** @type {(submission: ManualRun["submission"], changes: Partial<ManualRun>) => void} Unless another has taken its place. */
function update(submission, changes) {
  if (state.manualRun?.submission === submission) showManualRun({ ...state.manualRun, ...changes });
}

/** @param {string} typed */
export async function runOn(typed) {
  const { source, language } = state.draft;
  if (!source.trim()) return toast(t(m.judgeEmpty));
  cancel.abort();
  cancel = new AbortController();
  const { signal } = cancel;
  const input = `${typed.trimEnd()}\n`;
  const submission = { rung: rungOf(state), language, source, isPatient: false };
  showManualRun({ submission, input, printed: "" });
  if (!LANGUAGES[language].runtime) return;

  let printed = "";
  /** @param {string} text */
  function onPrint(text) {
    printed += text;
    requestAnimationFrame(() => state.manualRun?.printed === printed || update(submission, { printed }));
  }
  try {
    const run = await runOnce(submission, input, signal, onPrint);
    const wasHalted = !["finished", "crashed", undefined].includes(run.ending);
    update(submission, { run: wasHalted ? { ...run, output: run.output || printed } : run });
  } catch (error) {
    if (signal.aborted)
      update(submission, { run: { ending: "timed-out", output: printed }, wasStopped: true });
    else update(submission, { run: { errors: explain(error, LANGUAGES[language].name) } });
  }
}

export async function stepThroughManualRun() {
  if (!state.manualRun?.run) return;
  const { submission, input, run } = state.manualRun;
  cancel = new AbortController();
  update(submission, { debugging: { source: submission.source } });
  const debugging = await debugRun(submission, input, cancel.signal, run).catch(() => undefined);
  update(submission, { debugging });
  if (state.manualRun?.submission === submission) openStory(debugging);
}

/** On the board in Solve, or on a sample if the judge couldn't give that one. */
export async function stepThroughDraft() {
  chooseMode("judge");
  const rung = rungOf(state);
  const own = state.board && judgeInput(state.board);
  const isUsable = own && rightOutput(rung, own) !== undefined;
  if (own && !isUsable) toast(t(m.stepThroughSample));
  await runOn(isUsable ? own : statement(rung, state.lang).samples[1].input);
  if (state.manualRun?.run?.output !== undefined) await stepThroughManualRun();
}
