// Starting and stopping the judge.

import * as m from "#messages";
import { linkedRuns } from "../../engine/tools/debugger.js";
import { linkedReports, newSession } from "../../engine/tools/session.js";
import { DownloadError } from "../../runners/download.js";
import { judge } from "../../runners/judge.js";
import { unpackReport } from "../../runners/linked.js";
import { LANGUAGES } from "../../shared/languages.js";
import { chooseMode, replaceDraft, showJudging, showStepping } from "../actions.js";
import { asOutput } from "../list/answers.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";
import { carryOver, explainer, openStory } from "./debugging.js";
import { checkedInJava, passed, rungOf } from "./rungs.js";

/** @import { Submission } from "../../engine/tools/session.js" */
/** @import { Report, Session } from "../../engine/types.js" */
/**
 * @typedef {object} Judging
 * @property {Submission} [submission] absent for a report from a link
 * @property {import("../../runners/judge.js").Progress} [progress] absent once it has ended
 * @property {(lang: string) => Report | undefined} [report]
 * @property {import("./debugging.js").Debugging} [debugging] absent if no run is to be recorded
 * @property {string[]} [typed] for a report from a link: boards and the outputs typed for them, in turn
 * @property {() => string} [trouble] why there is no report
 * @property {boolean} [wasStopped]
 */

const REFRESH_MS = 120;

/** @type {(error: unknown, language?: string) => string} */
export function explain(error, language = "") {
  if (!(error instanceof DownloadError)) return t(m.judgeBroke, { error: `${error}` });
  if (location.protocol === "file:") return t(m.judgeNeedsServer);
  return {
    offline: t(m.judgeNotFetched),
    stalled: t(m.judgeStalled),
    refused: t(m.judgeServerRefused, { status: error.status ?? 0 }),
    damaged: t(m.judgeDamagedFile),
    missing: t(m.judgeNoRuntimes, { language }),
    updated: t(m.judgeSiteUpdated),
  }[error.reason];
}

let cancel = new AbortController();
/** @type {Session | undefined} It is kept, so that its report can be worded again. */
let lastSession;

/**
 * Ends whatever is being judged, and gives the signal for what comes next.
 * @param {Judging | undefined} next
 */
function supersede(next) {
  cancel.abort("superseded");
  cancel = new AbortController();
  showStepping(undefined);
  showJudging(next);
  lastSession?.free();
  lastSession = undefined;
  return cancel.signal;
}

export const stopJudging = () => cancel.abort("stopped");

/** A report is about one rung's code, so it goes when the rung does. */
export function dropOtherRungsReport() {
  const rung = state.judging?.submission?.rung;
  if (rung && rung !== rungOf(state)) supersede(undefined);
}

export async function judgeDraft({ isPatient = false } = {}) {
  const { source, language } = state.draft;
  if (!LANGUAGES[language].runtime) return void supersede(undefined);
  if (!source.trim()) return toast(t(m.judgeEmpty));
  const submission = { rung: rungOf(state), language, source, isPatient };
  const signal = supersede({ submission, progress: { phase: "starting" } });
  /** @type {Judging} */
  let judging = { submission };
  let shownAt = 0;
  try {
    const session = newSession(submission);
    lastSession = session;
    judging = { submission, report: (lang) => session.report(lang) };
    let timer = 0;
    /** @param {import("../../runners/judge.js").Progress} progress */
    function onProgress(progress) {
      // The last news before a long wait must be shown too.
      clearTimeout(timer);
      const show = () => {
        shownAt = performance.now();
        if (!signal.aborted) showJudging({ ...judging, progress });
      };
      if (performance.now() - shownAt > REFRESH_MS) show();
      else timer = window.setTimeout(show, REFRESH_MS);
    }
    const explanations = explainer(submission, signal);
    /** @param {import("../../runners/judge.js").Recorder} recorder */
    async function onFailure(recorder) {
      const plan = session.recordingPlan(explanations.inputs());
      const before = judging.debugging;
      judging.debugging = plan && (before ?? { source });
      if (!plan) return before && openStory(undefined);
      onProgress({ phase: "running" });
      judging.debugging = await explanations.explain(plan, recorder);
      showJudging({ ...judging, progress: { phase: "running" } });
      carryOver(before, judging.debugging);
    }
    await judge(session, signal, onProgress, onFailure).finally(() => clearTimeout(timer));
    if (session.report("").verdict === "accepted") passed.add(submission.rung);
  } catch (error) {
    if (!judging.debugging?.runs) delete judging.debugging;
    if (signal.aborted) judging.wasStopped = true;
    else judging = { submission, trouble: () => explain(error, LANGUAGES[language].name) };
  }
  if (signal === cancel.signal) showJudging(judging);
}

/** @type {(source: string, language?: string) => void} */
export function judgeAtOnce(source, language) {
  chooseMode("judge");
  replaceDraft(source, language);
  judgeDraft();
}

/** @type {(board: string, printed: string) => Promise<void>} */
export const addLinkedOutput = (board, printed) =>
  showLinkedReport(state.linkedReport, [...(state.judging?.typed ?? []), board, asOutput(printed)]);

/** @type {(packed: string, typed?: string[]) => Promise<void>} `packed` is the link's `report`, or "" once the address has none. */
export async function showLinkedReport(packed, typed = []) {
  if (!packed) return void (state.judging && !state.judging.submission && supersede(undefined));
  const signal = supersede({ progress: { phase: "starting" } });
  /** @type {Judging} */
  let judging = { trouble: () => t(m.javaDamagedLink) };
  try {
    const json = await unpackReport(packed);
    const reports = await linkedReports(signal, json, typed);
    const [found] = reports;
    if (found?.verdict === "accepted" && checkedInJava.has(rungOf(found))) passed.add(rungOf(found));
    if (found) judging = { report: (lang) => reports[m.LANGUAGES.indexOf(lang)], typed };
    const runs = await linkedRuns(json, signal);
    // A link to one board's run has no verdict.
    if (runs) judging = { ...(found && judging), debugging: { source: runs.source(), runs } };
  } catch (error) {
    judging = { trouble: () => explain(error) };
  }
  if (signal !== cancel.signal) return;
  showJudging(judging);
  openStory(judging.debugging);
}
