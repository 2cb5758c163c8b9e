// The panel for running the draft on one input.

import { useMemo, useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { judgeInput } from "../../engine/document.js";
import { rightOutput } from "../../engine/tools/session.js";
import { statement } from "../../engine/tools/teaching.js";
import { LANGUAGES } from "../../shared/languages.js";
import { Button, Labelled } from "../controls.jsx";
import { useChange, useStore } from "../render.js";
import { t } from "../ui.js";
import { JavaSteps } from "./java.jsx";
import { runOn, stepThroughManualRun, stopManualRun } from "./manual-run.js";
import { ONE_TILT, rungOf } from "./rungs.js";
import { Explanation } from "./story.jsx";

/** @import { ManualRun } from "./manual-run.js" */

export function ManualRunPanel() {
  const state = useStore();
  const { board, lang, draft, manualRun } = state;
  const rung = rungOf(state);
  const samples = useMemo(() => statement(rung, lang).samples, [rung, lang]);
  const root = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [typed, setTyped] = useState("");
  useChange([manualRun?.submission], () => {
    if (!manualRun || !root.current || !box.current) return;
    root.current.open = true;
    if (box.current.value.trimEnd() === manualRun.input.trimEnd()) return;
    // As typing does, so that Undo brings back what was there.
    box.current.select();
    if (!document.execCommand("insertText", false, manualRun.input)) setTyped(manualRun.input);
    box.current.blur();
  });
  useChange([manualRun?.debugging?.runs], () =>
    root.current?.querySelector(".stepper")?.scrollIntoView({ block: "nearest" }),
  );

  const isJava = !LANGUAGES[draft.language].runtime;
  const isRunning = Boolean(manualRun && !manualRun.run && !isJava);
  return (
    <details class="panel trial" ref={root} hidden={isJava && rung === ONE_TILT}>
      <summary>{t(m.trialTitle)}</summary>
      <div class="part">
        <div class="actions">
          {board && rung !== ONE_TILT && (
            <Button onClick={() => runOn(judgeInput(board))}>{t(m.trialOwnBoard)}</Button>
          )}
          {samples.map(({ input }, index) => (
            <Button onClick={() => runOn(input)}>{t(m.trialSample, { number: index + 1 })}</Button>
          ))}
        </div>
        <textarea
          ref={box}
          rows={6}
          wrap="off"
          spellcheck={false}
          aria-label={t(m.judgeInput)}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <div hidden={isJava}>
          <Button class="primary" onClick={() => (isRunning ? stopManualRun() : runOn(typed))}>
            {t(isRunning ? m.judgeStop : m.trialRun)}
          </Button>
        </div>
        {isJava &&
          typed &&
          (rightOutput(rung, typed) ? (
            <JavaSteps input={typed} />
          ) : (
            <p class="small">{t(m.trialNoAnswer)}</p>
          ))}
        {manualRun && !isJava && <Result manualRun={manualRun} />}
        {manualRun?.debugging && <Explanation debugging={manualRun.debugging} />}
      </div>
    </details>
  );
}

/** @param {{ manualRun: ManualRun }} props */
function Result({ manualRun: { submission, input, printed, run, wasStopped, debugging } }) {
  if (!run)
    return (
      <div class="part outputs">
        <p class="small" role="status">
          {t(m.judgeRunning)}
        </p>
        {printed && <Labelled class="printed same long" label={t(m.judgePrinted)} text={printed} />}
      </div>
    );

  // The harness's own remarks start with U+0001.
  const lines = (run.errors ?? "").split("\n").filter((line) => !line.startsWith("\x01"));
  const errors = lines.join("\n").trim();
  const complaints = errors && <Labelled label={t(m.trialErrors)} text={errors} />;
  if (run.output === undefined) return <div class="part outputs">{complaints}</div>;

  const expected = rightOutput(submission.rung, input);
  const hasEnded = ["finished", "crashed"].includes(`${run.ending}`);
  const why = run.ending === "unsupported" ? m.judgeNoVerdict : wasStopped ? m.judgeStopped : m.trialStopped;
  return (
    <div class="part outputs">
      {expected === undefined ? (
        <p class="small">{t(m.trialNoAnswer)}</p>
      ) : (
        <Labelled class="expected" label={t(m.trialExpected)} text={expected} />
      )}
      <Labelled
        class="printed same"
        label={t(m.judgePrinted)}
        text={run.output.trimEnd() || t(m.checkNothing)}
      />
      {!hasEnded && <p class="bad">{t(why)}</p>}
      {complaints}
      {expected !== undefined && !debugging && submission.rung !== ONE_TILT && (
        <div>
          <Button onClick={stepThroughManualRun}>{t(m.trialStep)}</Button>
        </div>
      )}
    </div>
  );
}
