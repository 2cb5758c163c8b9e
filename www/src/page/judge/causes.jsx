// What the outputs alone say of why a program is wrong: its cause or the possible ones, and the findings.

import { useCallback } from "preact/hooks";
import * as m from "#messages";
import { drawMoves } from "../../engine/figures.js";
import { Button } from "../controls.jsx";
import { SampleCode } from "../mistakes/sample-code.jsx";
import { copyBoard, t } from "../ui.js";
import { addLinkedOutput } from "./judging.js";
import { Still } from "./still.jsx";

/** @import { Cause, Report, Witness } from "../../engine/types.js" */

/** In CSS pixels. */
const CELL = 19;

/** @param {Record<string, string | number>} parameters */
const linkTo = (parameters) =>
  `#${new URLSearchParams(Object.entries(parameters).map(([name, value]) => [name, `${value}`]))}`;

/** @param {{ report: Report, isExplained: boolean }} props A fault that was seen in the run outranks a guess from outputs. */
export function Causes({ report, isExplained }) {
  const { explanations, nextBoard } = report;
  if (!report.counterexample || report.stage !== "done" || report.isOneTilt) return null;
  if (report.hasNoCause && !isExplained) return <p class="small">{t(m.judgeNoCause)}</p>;
  const proved = explanations.filter(({ isProved }) => isProved);
  const possible = isExplained ? [] : explanations.filter(({ isProved }) => !isProved);
  return (
    <div class="part causes">
      {proved.length > 0 && <h3>{t(m.judgeCause)}</h3>}
      {proved.map((cause) => (
        <Card key={cause.mistake} cause={cause} report={report} hasCode />
      ))}
      {proved.some(({ isOfLimit }) => !isOfLimit) && <p class="small">{t(m.judgeProof)}</p>}
      {possible.length > 0 && <h3>{t(m.verdictCauses)}</h3>}
      {possible.map((cause) => (
        <Card key={cause.mistake} cause={cause} report={report} hasCode={possible.length === 1} />
      ))}
      {nextBoard && possible.length > 0 && <Question key={nextBoard} input={nextBoard} />}
    </div>
  );
}

/** @param {{ cause: Cause, report: Report, hasCode: boolean }} props */
const Card = ({ cause: { mistake, title, advice, variant, order, board }, report, hasCode }) => (
  <div class="cause" data-mistake={mistake}>
    <p>
      <strong>{title}</strong>
      {advice}{" "}
      <a href={linkTo({ board, problem: report.problem, mistake, variant, order })}>
        {t(m.judgeShowMistake)}
      </a>
    </p>
    {hasCode && <SampleCode mistake={mistake} language={report.language ?? "python"} />}
  </div>
);

/** @param {{ input: string }} props A board for the learner to run by hand. */
function Question({ input }) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    addLinkedOutput(input, `${new FormData(event.currentTarget).get("printed")}`);
  }
  return (
    <form class="part" onSubmit={submit}>
      <p>{t(m.mistakesRunAgain)}</p>
      <pre>{input.trimEnd()}</pre>
      <div class="actions">
        <Button onClick={() => copyBoard(input)}>{t(m.judgeCopyInput)}</Button>
        <input
          name="printed"
          aria-label={t(m.judgePrinted)}
          placeholder={t(m.judgePrinted)}
          autocomplete="off"
          required
        />
        <button type="submit">{t(m.judgeAddOutput)}</button>
      </div>
    </form>
  );
}

/** @param {{ report: Report }} props */
export function Findings({ report: { findings, stage, problem } }) {
  if (findings.length === 0 || stage !== "done") return null;
  return (
    <div class="part findings">
      <h3>{t(m.judgeFindings)}</h3>
      {findings.map(({ code, message, boards }) => (
        <div class="part" data-finding={code}>
          <p>{message}</p>
          <div class="witnesses">
            {boards.map((witness) => (
              <WitnessLink witness={witness} problem={problem} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

/** @param {{ witness: Witness, problem: number }} props */
function WitnessLink({ witness: { code, rows, expected, printed, isRight }, problem }) {
  const draw = useCallback(() => drawMoves(code, {}), [code]);
  return (
    <a href={linkTo({ problem, board: code })} class={isRight ? "good" : "bad"}>
      <Still draw={draw} cell={CELL} label={rows.join(" ")} />
      {isRight ? "✓" : "✗"} {t(m.judgeWitness, { expected, printed: printed || t(m.checkNothing) })}
    </a>
  );
}
