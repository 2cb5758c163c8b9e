// The Mistakes mode: from what a program printed to what may be wrong with it.

import { useCallback } from "preact/hooks";
import * as m from "#messages";
import { expectedOutput } from "../../engine/solver.js";
import { forgetOtherOutputs, openExample, showView, typePrinted } from "../actions.js";
import { Button, Check } from "../controls.jsx";
import { asOutput } from "../list/answers.js";
import { revealPlayer } from "../player/element.js";
import { useResult, useStore } from "../render.js";
import { LoadError, loadTools } from "../scripts.js";
import { outputKey, state } from "../state.js";
import { t } from "../ui.js";

/** @import { Assessment } from "../../engine/types.js" */
/** @typedef {Pick<import("../state.js").State, "board" | "problem" | "lang" | "outputs">} Question */

/** What is kept for a program that printed nothing, since an empty field means that it hasn't been run. */
const NOTHING = "∅";

/** @param {string} typed Undefined while there is no output yet. A lone minus sign is on its way to being -1. */
function outputOf(typed = "") {
  if (typed === NOTHING) return "";
  return /^-?$/.test(asOutput(typed)) ? undefined : asOutput(typed);
}

/** @param {Question} question What the user has typed for this problem's other boards, each with its board. */
const otherOutputs = (question) =>
  Object.entries(question.outputs).flatMap(([key, typed]) => {
    const [, board] = key.split(" ");
    const printed = outputOf(typed);
    const isOther = board && board !== question.board && key === outputKey({ ...question, board });
    return isOther && printed !== undefined && /^$|\d/.test(printed) ? [[board, printed]] : [];
  });

/** @type {(question: Question, signal: AbortSignal) => Promise<Assessment | string>} A sentence says why there is none. */
async function diagnose(question, signal) {
  const { board, problem, lang, outputs } = question;
  const printed = outputOf(outputs[outputKey(question)]);
  if (!board) return t(m.pageMendFirst);
  if (printed === undefined) return otherOutputs(question).length > 0 ? t(m.mistakesRunAgain) : "";
  const expected = await expectedOutput({ board, problem, signal });
  if (expected === undefined) return t(m.errorNoAnswerFound);
  try {
    const { assess } = await loadTools();
    return await assess(signal, board, problem, expected, printed, otherOutputs(question).flat(), lang);
  } catch (error) {
    if (error instanceof LoadError) return error.message;
    throw error;
  }
}

export function Diagnosis() {
  const isShown = state.mode === "mistakes";
  const typed = state.outputs[outputKey(state)] ?? "";
  return (
    <div id="diagnosis" class="tools" hidden={!isShown}>
      <label for="printed">{t(m.mistakesPrinted)}</label>
      <input
        id="printed"
        value={typed === NOTHING ? "" : typed}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => typePrinted(event.currentTarget.value)}
      />
      <Check
        label={t(m.mistakesNothing)}
        checked={typed === NOTHING}
        onChange={(isOn) => typePrinted(isOn ? NOTHING : "")}
      />
      <div class="chips" role="status" data-heir="printed">
        {isShown && <Findings />}
      </div>
    </div>
  );
}

function Findings() {
  const { board, problem, lang, outputs } = useStore();
  const found = useResult(
    useCallback(
      (signal) => diagnose({ board, problem, lang, outputs }, signal),
      [board, problem, lang, outputs],
    ),
  );
  if (typeof found !== "object") return found;

  const { isRight, sentences, causes, conclusion, nextBoard } = found;
  const others = otherOutputs(state).length;
  /** @param {Assessment["causes"][0]} cause */
  function show({ mistake, variant, order }) {
    showView({ mistake, variant: `${variant}`, order });
    revealPlayer();
  }
  return (
    <>
      <span class={isRight ? "good" : undefined}>{sentences.join(" ")}</span>
      {causes.map((cause) => (
        <Button key={cause.mistake} onClick={() => show(cause)}>
          {cause.title}
        </Button>
      ))}
      {conclusion && <span>{conclusion}</span>}
      {nextBoard && (
        <Button class="primary" onClick={() => openExample(nextBoard)}>
          {t(m.mistakesNextBoard)}
        </Button>
      )}
      {others > 0 && (!isRight || causes.length > 0) && (
        <>
          <span>{t(m.mistakesOtherOutputs, { count: others })}</span>
          <Button onClick={forgetOtherOutputs}>{t(m.mistakesForget)}</Button>
        </>
      )}
    </>
  );
}
