// "Run on this input": the code on one input, beside the right answer.

import * as m from "#messages";
import { judgeInput } from "../../engine/document.js";
import { observerOf, rightOutput } from "../../engine/tools/session.js";
import { statement } from "../../engine/tools/teaching.js";
import { runOnce } from "../../runners/observe.js";
import { h } from "../../shared/dom.js";
import { LANGUAGES } from "../../shared/languages.js";
import { showTrial } from "../actions.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { button, labelled, t, watch } from "../ui.js";
import { explain } from "./judging.js";
import { observe } from "./observing.js";
import { part } from "./part.js";
import { ONE_TILT, rungOf } from "./rungs.js";
import { walkPanel } from "./walk.js";

/**
 * @typedef {object} Trial
 * @property {import("../../engine/tools/session.js").Submission} submission
 * @property {string} input
 * @property {import("../../engine/types.js").Run} [run] absent until it has ended
 * @property {import("./observing.js").Observed} [observed]
 */

let cancel = new AbortController();

/** @param {string} typed */
async function runOn(typed) {
  const { source, language } = state.draft;
  if (!source.trim()) return toast(t(m.judgeEmpty));
  cancel.abort();
  cancel = new AbortController();
  const [{ signal }, input] = [cancel, `${typed.trimEnd()}\n`];
  const submission = { rung: rungOf(state), language, source, isPatient: false };
  showTrial({ submission, input });
  const run = await runOnce(submission, input, signal).catch((error) => ({
    errors: explain(error, LANGUAGES[language].name),
  }));
  if (!signal.aborted && state.trial?.submission === submission) showTrial({ submission, input, run });
}

/** @param {Trial} trial */
async function stepThrough(trial) {
  const observer = observerOf(trial.submission, trial.input, trial.run ?? {});
  if (!observer) return;
  const waiting = { ...trial, observed: {} };
  showTrial(waiting);
  const observed = await observe(observer, trial.submission, cancel.signal);
  if (state.trial === waiting) showTrial({ ...trial, observed });
}

export function trialPanel() {
  const box = labelled(
    h("textarea", { rows: 8, wrap: "off", spellcheck: "false" }),
    m.judgeInput,
    "aria-label",
  );
  const [choices, result] = [part("choices"), part("outputs")];
  const walk = walkPanel(
    ({ trial }) => trial?.observed,
    (observed) => state.trial && showTrial({ ...state.trial, observed }),
    { isWrong: () => state.trial?.run?.output?.trim() !== expectedOf(state.trial) },
  );
  const root = h(
    "details",
    { class: "panel trial" },
    labelled(h("summary"), m.trialTitle),
    h(
      "div",
      { class: "part" },
      choices.root,
      box,
      h(
        "div",
        {},
        labelled(
          button("", () => runOn(box.value), { class: "primary" }),
          m.trialRun,
        ),
      ),
      result.root,
      walk,
    ),
  );
  /** @type {(label: string, input: string) => HTMLElement} */
  const choice = (label, input) =>
    button(label, () => {
      // As typing does, so that Undo brings back what was there.
      box.select();
      if (!document.execCommand("insertText", false, input)) box.value = input;
      runOn(input);
    });
  watch(
    (s) => [s.board, rungOf(s), s.lang, s.draft.language, s.trial],
    () => {
      const { board, lang, draft, trial } = state;
      root.hidden = !LANGUAGES[draft.language].runtime;
      choices.show([board, rungOf(state)], () => {
        const samples = statement(rungOf(state), lang).samples.map(({ input }, i) =>
          choice(t(m.trialSample, { number: i + 1 }), input),
        );
        const own =
          board && rungOf(state) !== ONE_TILT ? [choice(t(m.trialOwnBoard), judgeInput(board))] : [];
        return [h("div", { class: "actions" }, ...own, ...samples)];
      });
      result.show([trial?.input, trial?.run, Boolean(trial?.observed)], () => (trial ? resultOf(trial) : []));
    },
  );
  return root;
}

/** @param {Trial | undefined} trial */
const expectedOf = (trial) => trial && rightOutput(trial.submission.rung, trial.input);

/** @param {Trial} trial */
function resultOf(trial) {
  const { run, observed, submission } = trial;
  if (!run) return [h("p", { class: "small", role: "status" }, t(m.judgeRunning))];
  /** @type {(label: m.Message, text: string, kind: string) => HTMLElement} */
  const field = (label, text, kind) =>
    h("div", { class: kind }, h("h4", {}, t(label)), h("pre", { tabindex: 0 }, text));
  // The harness's own remarks start with U+0001.
  const errors = (run.errors ?? "")
    .split("\n")
    .filter((line) => !line.startsWith("\x01"))
    .join("\n")
    .trim();
  const complaints = errors ? [field(m.trialErrors, errors, "")] : [];
  if (run.output === undefined) return complaints;

  const [expected, printed] = [expectedOf(trial), run.output.trimEnd()];
  const canStep = expected !== undefined && !observed && submission.rung !== ONE_TILT;
  return [
    expected === undefined
      ? h("p", { class: "small" }, t(m.trialNoAnswer))
      : field(m.judgeExpected, expected, "expected"),
    field(m.judgePrinted, printed || t(m.checkNothing), "printed same"),
    ...(["finished", "crashed"].includes(`${run.ending}`)
      ? []
      : [h("p", { class: "bad" }, t(run.ending === "unsupported" ? m.judgeNoVerdict : m.trialStopped))]),
    ...complaints,
    ...(canStep
      ? [
          h(
            "div",
            {},
            button(t(m.trialStep), () => stepThrough(trial)),
          ),
        ]
      : []),
  ];
}
