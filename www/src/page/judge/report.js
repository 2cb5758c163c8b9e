// The report: the verdict and the progress, and under them whatever is known so far.

import * as m from "#messages";
import { defaultProblem } from "../../engine/problems.js";
import { grouped } from "../../i18n/index.js";
import { h, setText } from "../../shared/dom.js";
import { LANGUAGES } from "../../shared/languages.js";
import { chooseRung, showJudging } from "../actions.js";
import { state } from "../state.js";
import { button, labelled, t, watch } from "../ui.js";
import { counterexamplePanel } from "./counterexample.js";
import { causesOf, findingsOf } from "./explanation.js";
import { javaSteps } from "./java.js";
import { judgeAtOnce, judgeDraft } from "./judging.js";
import { rungName } from "./ladder.jsx";
import { part } from "./part.js";
import { rungOf, rungs } from "./rungs.js";
import { walkPanel } from "./walk.js";

/** @import { Report } from "../../engine/types.js" */

/** @param {(line: number) => void} goToLine */
export function startReport(goToLine) {
  const [title, summary, activity] = [h("h2"), h("p"), h("p", { class: "small" })];
  const bar = labelled(h("progress"), m.progress, "aria-label");
  const stale = labelled(h("p", { class: "note" }), m.judgeStale);
  const [welcome, next, notes, errors, causes, findings, scores] = [
    "welcome",
    "next",
    "notes",
    "errors",
    "causes",
    "findings",
    "scores",
  ].map(part);
  const counterexample = counterexamplePanel();
  const walk = walkPanel(
    ({ judging }) => judging?.observed,
    (observed) => showJudging({ ...state.judging, observed }),
    { isWrong: () => state.judging?.report?.("")?.verdict !== "accepted" },
  );
  const root = labelled(h("section", { class: "panel report" }), m.judgeReport, "aria-label");
  root.append(h("div", { role: "status" }, title, summary), bar, activity, stale);
  root.append(
    welcome.root,
    next.root,
    notes.root,
    errors.root,
    walk,
    causes.root,
    counterexample.root,
    findings.root,
    scores.root,
  );
  /** @type {Report | undefined} */
  let report;
  /** Only while the editor holds the code that was judged. */
  const ownLine = (/** @type {number | undefined} */ line) =>
    (state.judging?.submission && !isStale() && line) || 0;
  const faultyLine = () =>
    state.judging?.observed?.walks?.[0]?.line ?? (report?.counterexample && report.line);

  watch(
    (s) => [s.judging, s.lang, s.theme, s.draft.language === "java", !s.draft.source, isStale(), rungOf(s)],
    () => {
      const { judging, lang } = state;
      const isJava =
        state.draft.language === "java" && (!judging || Boolean(judging.submission && !judging.progress));
      report = isJava ? undefined : judging?.report?.(lang);
      const isRunning = Boolean(judging?.progress);
      const verdict = report?.verdict ?? undefined;
      // A run that was stopped or couldn't be judged has ended too, but with no verdict.
      if (verdict && !isRunning) root.dataset.verdict = verdict;
      else delete root.dataset.verdict;
      root.dataset.state = !judging || isJava ? "idle" : isRunning ? "running" : "ended";

      const [heading, sentence] = headline(report, isJava);
      setText(title, heading);
      setText(summary, sentence);
      title.className = !verdict ? "" : verdict === "accepted" ? "good" : "bad";
      showProgress(bar, activity, report);
      stale.hidden = isJava || !isStale();

      const isEmpty = !judging && !state.draft.source;
      welcome.show([isJava, isEmpty], () => (isJava ? javaSteps() : isEmpty ? example() : []));
      const climbed =
        verdict === "accepted" && !isRunning && report && rungOf(report) === rungOf(state)
          ? rungOf(state)
          : "";
      const canRetry = Boolean(judging?.trouble && judging.submission) && !isJava;
      next.show([climbed, canRetry], () =>
        canRetry
          ? [
              h(
                "div",
                {},
                button(t(m.embedRetry), () => judgeDraft()),
              ),
            ]
          : nextRung(climbed),
      );
      const isLinked = Boolean(report && !judging?.submission);
      notes.show([report?.notes, isLinked], () => notesOf(report, isLinked));
      const line = ownLine(report?.line);
      errors.show([report?.errors, line], () => errorsOf(report, line, goToLine));
      causes.show([report?.explanations, report?.stage, report?.nextBoard], () => causesOf(report));
      // What was seen in the run itself outranks a guess at the tilt from outputs.
      const walks = judging?.observed?.walks;
      const isObserved = Boolean(
        judging?.observed && (walks?.some(({ line, isOfLimit }) => line && !isOfLimit) ?? true),
      );
      findings.show([report?.findings, report?.stage, state.theme, isObserved], () =>
        findingsOf(report, isObserved),
      );
      walk.hidden = isJava;
      if (root.dataset.state === "ended" && (walks || !judging?.observed))
        root.dataset.faultLine = `${faultyLine() ?? ""}`;
      else delete root.dataset.faultLine;
      counterexample.show(report);
      scores.show([report?.groups], () => scoresOf(report));
    },
  );
  let wasRunning = false;
  watch(
    ({ judging }) => [judging],
    () => {
      // On a phone the report is under the editor.
      if (state.judging?.progress && !wasRunning)
        requestAnimationFrame(() =>
          root.scrollIntoView({ block: matchMedia("(width < 820px)").matches ? "start" : "nearest" }),
        );
      wasRunning = Boolean(state.judging?.progress);
    },
  );

  return { root, line: () => ownLine(faultyLine() ?? report?.line) };
}

function isStale() {
  const [judged, { draft }] = [state.judging?.submission, state];
  return Boolean(judged && (judged.source !== draft.source || judged.language !== draft.language));
}

/** @type {(report: Report | undefined, isJava: boolean) => [string, string]} */
function headline(report, isJava) {
  const { judging } = state;
  if (isJava) return [t(m.judgeIdleTitle), ""];
  if (!judging) return [t(m.judgeIdleTitle), t(m.judgeIdle)];
  if (judging.trouble) return [t(m.judgeNoVerdict), judging.trouble()];
  // A count that keeps changing would be read out again and again.
  if (judging.progress) return [report?.verdict ? report.title : t(m.judgeRunning), ""];
  const summary = report && (report.boards > 0 || !judging.wasStopped) ? report.summary : "";
  return [judging.wasStopped && !report?.verdict ? t(m.judgeStopped) : (report?.title ?? ""), summary];
}

/** @type {(bar: HTMLProgressElement, activity: HTMLElement, report: Report | undefined) => void} */
function showProgress(bar, activity, report) {
  const { progress, submission } = state.judging ?? {};
  [bar.hidden, activity.hidden] = [!progress, !progress];
  if (!progress) return;
  const language = LANGUAGES[submission?.language ?? "java"].name;
  const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);
  if (progress.phase === "fetching") {
    setText(
      activity,
      t(m.judgeFetching, { language, done: megabytes(progress.done), total: megabytes(progress.total) }),
    );
    bar.value = progress.done / progress.total;
  } else if (report?.stage === "trying") {
    setText(activity, t(m.judgeTrying, { number: grouped(report.boards), total: grouped(report.planned) }));
    bar.value = report.boards / report.planned;
  } else {
    const early = progress.phase === "compiling" ? t(m.judgeCompiling) : t(m.judgeStarting, { language });
    const late = { investigating: t(m.judgeInvestigating), checking: t(m.judgeChecking) };
    setText(activity, Reflect.get(late, report?.stage ?? "") ?? early);
    bar.removeAttribute("value");
  }
}

/** @param {string} climbed the rung that has just been passed, if any */
function nextRung(climbed) {
  const next = climbed && rungs()[rungs().indexOf(climbed) + 1];
  return next
    ? [
        h(
          "div",
          {},
          button(t(m.ladderNext, { name: rungName(next) }), () => chooseRung(next), { class: "primary" }),
        ),
      ]
    : [];
}

/** It is a solution to the default problem, with one bug. */
function tryExample() {
  chooseRung(`${defaultProblem()}`);
  judgeAtOnce(BUGGY_EXAMPLE);
}

const example = () => [button(t(m.judgeTryExample), tryExample, { class: "example" })];

/** @type {(report: Report | undefined, isLinked: boolean) => Node[]} */
function notesOf(report, isLinked) {
  const notes = (report?.notes ?? []).map(({ code, message }) => {
    const more =
      code === "out-of-time" && !isLinked
        ? [" ", button(t(m.judgeTryAll), () => judgeDraft({ isPatient: true }))]
        : [];
    return h("p", { class: "note", "data-code": code }, message, ...more);
  });
  return isLinked ? [h("p", { class: "small" }, t(m.javaFromLink)), ...notes] : notes;
}

/** @type {(report: Report | undefined, line: number, goToLine: (line: number) => void) => Node[]} */
function errorsOf(report, line, goToLine) {
  if (!report?.errors) return [];
  const jump = line ? [button(t(m.judgeGoToLine, { line }), () => goToLine(line))] : [];
  const text = h("pre", { tabindex: 0 }, report.errors);
  // A program's own exception comes after whatever it logged.
  if (report.counterexample) requestAnimationFrame(() => text.scrollTo(0, text.scrollHeight));
  return [h("div", { class: "field-head" }, h("h3", {}, t(m.judgeErrors)), ...jump), text];
}

/** @param {Report | undefined} report */
function scoresOf(report) {
  if (!report?.groups.length) return [];
  const rows = report.groups.map(({ name, title, boards, wrongAnswers }) =>
    h(
      "tr",
      { "data-group": name, class: wrongAnswers > 0 && "missed" },
      h("th", { scope: "row" }, title),
      h(
        "td",
        {},
        h("span", { class: "share", style: `--right:${(100 * (boards - wrongAnswers)) / (boards || 1)}%` }),
      ),
      h("td", {}, `${boards - wrongAnswers} / ${boards} ${wrongAnswers > 0 ? "✗" : "✓"}`),
    ),
  );
  return [h("table", {}, h("caption", {}, t(m.judgeScores)), ...rows)];
}
