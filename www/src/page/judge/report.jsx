// The report: the verdict, one board's story, and under them whatever else is known.

import { useMemo, useRef } from "preact/hooks";
import * as m from "#messages";
import { defaultProblem } from "../../engine/problems.js";
import { chooseRung } from "../actions.js";
import { Button } from "../controls.jsx";
import { useChange, useStore } from "../render.js";
import { state } from "../state.js";
import { copyBoard, isNarrow, t } from "../ui.js";
import { Causes, Findings } from "./causes.jsx";
import { JavaSteps } from "./java.jsx";
import { judgeAtOnce, judgeDraft } from "./judging.js";
import { rungName } from "./ladder.jsx";
import { stepThroughDraft } from "./manual-run.js";
import { Progress } from "./progress.jsx";
import { ONE_TILT, rungOf, rungs } from "./rungs.js";
import { Explanation, Outputs, useStories } from "./story.jsx";

/** @import { Report } from "../../engine/types.js" */

function isStale() {
  const judged = state.judging?.submission;
  const { source, language } = state.draft;
  return Boolean(judged && (judged.source !== source || judged.language !== language));
}

/** The present judging and its report, unless Java's steps are shown in their place. */
export function useReport() {
  const { judging: last, lang, draft } = useStore();
  const isJava = draft.language === "java" && (!last || Boolean(last.submission && !last.progress));
  const judging = isJava ? undefined : last;
  const report = useMemo(() => judging?.report?.(lang), [judging, lang]);
  // The editor may no longer hold the code that was judged.
  const errorLine = (judging?.submission && !isStale() && report?.line) || 0;
  return { judging, report, isJava, errorLine };
}

/** @param {ReturnType<typeof useReport> & { goToLine: (line: number) => void }} props */
export function ReportPanel({ judging, report, isJava, errorLine, goToLine }) {
  const { debugging } = judging ?? {};
  const { story } = useStories(debugging);
  const isRunning = Boolean(judging?.progress);
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  // On a phone the report is under the editor.
  useChange(
    [isRunning],
    () => isRunning && root.current?.scrollIntoView({ block: isNarrow() ? "start" : "nearest" }),
  );

  const verdict = report?.verdict;
  const [title, summary] = headline(judging, report, isJava);
  const example = story?.example ?? report?.counterexample;
  const lastLine = judging && !isRunning ? ((report?.counterexample && report.line) ?? "") : undefined;
  return (
    <section
      ref={root}
      class="panel report"
      aria-label={t(m.judgeReport)}
      data-state={isRunning ? "running" : judging ? "ended" : "idle"}
      data-verdict={isRunning ? undefined : verdict}
      data-fault-line={story?.line ?? lastLine}
    >
      <div role="status">
        <h2 class={verdict && (verdict === "accepted" ? "good" : "bad")}>{title}</h2>
        <p>{summary}</p>
      </div>
      {judging?.progress && <Progress judging={judging} report={report} />}
      {judging && isStale() && <p class="note">{t(m.judgeStale)}</p>}
      {isJava && <JavaSteps />}
      {!isJava && !judging && !state.draft.source && (
        <Button class="example" onClick={tryExample}>
          {t(m.judgeTryExample)}
        </Button>
      )}
      {judging?.trouble && judging.submission && (
        <div>
          <Button onClick={() => judgeDraft()}>{t(m.embedRetry)}</Button>
        </div>
      )}
      {report && verdict === "accepted" && !isRunning && (
        <Next report={report} canStep={Boolean(judging?.submission)} />
      )}
      {report?.pattern && <p class="pattern">{report.pattern}</p>}
      {report && <Notes report={report} isLinked={!judging?.submission} />}
      {example && (
        <div class="part counterexample">
          <h3>{t(story || report?.stage !== "done" ? m.storyBoard : m.judgeSimplest)}</h3>
          <div class={story || (debugging && !debugging.runs) ? "part" : "beside"}>
            <Outputs example={example} problem={report?.problem ?? state.problem} />
            {report && !story && (!debugging || debugging.runs) && <Board report={report} />}
          </div>
        </div>
      )}
      {debugging && <Explanation debugging={debugging} />}
      {report?.errors && <Errors report={report} line={errorLine} goToLine={goToLine} />}
      {report && <Causes report={report} isExplained={story?.line !== undefined} />}
      {report && story?.line === undefined && <Findings report={report} />}
      {report && report.groups.length > 0 && <Scores report={report} />}
    </section>
  );
}

/** @type {(judging: import("./judging.js").Judging | undefined, report: Report | undefined, isJava: boolean) => [string, string]} */
function headline(judging, report, isJava) {
  if (!judging) return [t(m.judgeIdleTitle), isJava ? "" : t(m.judgeIdle)];
  if (judging.trouble) return [t(m.judgeNoVerdict), judging.trouble()];
  // A count that keeps changing would be read out again and again.
  if (judging.progress) return [report?.verdict ? report.title : t(m.judgeRunning), ""];
  if (!report) return judging.wasStopped ? [t(m.judgeStopped), ""] : [t(m.javaOneRun), t(m.javaFromLink)];
  const summary = report.boards > 0 || !judging.wasStopped ? report.summary : "";
  return [judging.wasStopped && !report.verdict ? t(m.judgeStopped) : report.title, summary];
}

/** It is a solution to the default problem, with one bug. */
function tryExample() {
  chooseRung(`${defaultProblem()}`);
  judgeAtOnce(BUGGY_EXAMPLE);
}

/** @param {{ report: Report, canStep: boolean }} props What there is to do with a solution that is right. */
function Next({ report, canStep }) {
  const rung = rungOf(report);
  const next = rung === rungOf(state) && rungs()[rungs().indexOf(rung) + 1];
  return (
    <div class="actions next">
      {next && (
        <Button class="primary" onClick={() => chooseRung(next)}>
          {t(m.ladderNext, { name: rungName(next) })}
        </Button>
      )}
      {canStep && rung !== ONE_TILT && <Button onClick={stepThroughDraft}>{t(m.stepThroughMine)}</Button>}
    </div>
  );
}

/** @param {{ report: Report, isLinked: boolean }} props */
const Notes = ({ report, isLinked }) => (
  <div class="part notes">
    {isLinked && <p class="small">{t(m.javaFromLink)}</p>}
    {report.notes.map(({ code, message, input }) => (
      <div class="note part" data-code={code} key={code}>
        <p>
          {message}{" "}
          {code === "out-of-time" && !isLinked && (
            <Button onClick={() => judgeDraft({ isPatient: true })}>{t(m.judgeTryAll)}</Button>
          )}
        </p>
        {input && (
          <div class="actions">
            <pre>{input.trimEnd()}</pre>
            <Button onClick={() => copyBoard(input)}>{t(m.judgeCopyInput)}</Button>
          </div>
        )}
      </div>
    ))}
  </div>
);

/** @param {{ report: Report }} props The failing board in a player, for a run that has no recording. */
const Board = ({ report: { counterexample, problem, isOneTilt } }) => (
  <marble-escape
    playground="none"
    board={counterexample?.code}
    problem={problem}
    moves={counterexample?.moves ?? ""}
    // The verdict of a whole game, and the problem's answer, would be beside the point.
    controls={isOneTilt ? "none" : "all"}
    class={isOneTilt ? "one-tilt" : ""}
    lang={state.lang}
    theme={state.theme}
  />
);

/** @param {{ report: Report, line: number, goToLine: (line: number) => void }} props */
function Errors({ report: { errors, counterexample }, line, goToLine }) {
  const text = useRef(/** @type {HTMLPreElement | null} */ (null));
  // A program's own exception comes after whatever it logged.
  useChange([errors], () => counterexample && text.current?.scrollTo(0, text.current.scrollHeight));
  return (
    <div class="part errors">
      <div class="field-head">
        <h3>{t(m.judgeErrors)}</h3>
        {line > 0 && <Button onClick={() => goToLine(line)}>{t(m.judgeGoToLine, { line })}</Button>}
      </div>
      <pre tabIndex={0} ref={text}>
        {errors}
      </pre>
    </div>
  );
}

/** @param {{ report: Report }} props */
const Scores = ({ report }) => (
  <details class="scores">
    <summary>{t(m.judgeScores)}</summary>
    <table>
      {report.groups.map(({ name, title, boards, wrongAnswers }) => (
        <tr data-group={name} class={wrongAnswers > 0 ? "missed" : undefined}>
          <th scope="row">{title}</th>
          <td>
            <span class="share" style={`--right:${(100 * (boards - wrongAnswers)) / (boards || 1)}%`} />
          </td>
          <td>{`${boards - wrongAnswers} / ${boards} ${wrongAnswers > 0 ? "✗" : "✓"}`}</td>
        </tr>
      ))}
    </table>
  </details>
);
