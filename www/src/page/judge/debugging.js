// Recording a program, analysing its runs, and keeping the place of whoever steps through one.

import { analyse, planOfRun, withMarbles, withPart } from "../../engine/tools/debugger.js";
import { record, runOnce } from "../../runners/once.js";
import { showStepping } from "../actions.js";
import { state } from "../state.js";

/** @import { Submission } from "../../engine/tools/session.js" */
/** @import { Debugger, Recorded, RecordingPlan, Run } from "../../engine/types.js" */
/**
 * @typedef {object} Debugging
 * @property {string} source
 * @property {Debugger} [origin] what `runs` was, before the user added a part or named the marbles
 * @property {Submission} [submission] absent if the page can't run it again
 * @property {Debugger} [runs] absent while they are being recorded
 */
/**
 * @typedef {object} Stepping
 * @property {Required<Pick<Debugging, "runs">> & Debugging} debugging
 * @property {number} story its place in the list
 * @property {number} run
 * @property {number} step
 * @property {number} [line] of a declaration that is being pointed at, which no step runs
 * @property {boolean} [hasMoved] whether the user has chosen this place
 * @property {boolean} [isDetached] whether the user has typed since, so that the editor is theirs again
 */

/** @type {(stepping: Stepping | undefined, debugging: Debugging | undefined) => boolean} */
export const isOf = (stepping, debugging) =>
  Boolean(
    stepping &&
      (stepping.debugging.origin ?? stepping.debugging.runs) === (debugging?.origin ?? debugging?.runs),
  );

/** @type {(debugging: Debugging | undefined, story?: number) => void} Goes to where that story's fault is. */
export function openStory(debugging, story = 0) {
  const { run, step } = debugging?.runs?.stories("")[story] ?? {};
  const isReady = debugging?.runs && run !== undefined;
  const ready = /** @type {Stepping["debugging"]} */ (debugging);
  showStepping(isReady ? { debugging: ready, story, run, step: step ?? 0, hasMoved: story > 0 } : undefined);
}

/** @param {Partial<Pick<Stepping, "run" | "step" | "line">> | undefined} place */
export function stepTo(place) {
  if (place && state.stepping)
    showStepping({ ...state.stepping, line: undefined, ...place, hasMoved: true, isDetached: false });
}

/** @type {(before: Debugging | undefined, after: Debugging) => void} More is known now. A reader keeps their place. */
export function carryOver(before, after) {
  const { stepping } = state;
  if (!stepping || !before) return openStory(after);
  if (!isOf(stepping, before)) return;
  const { input } = stepping.debugging.runs.stories("")[stepping.story].example;
  const stories = after.runs?.stories("") ?? [];
  const story = stories.findIndex(({ example }) => example.input === input);
  if (!after.runs || story < 0 || !(stepping.hasMoved || stepping.isDetached)) return openStory(after);
  // A further part of a run, or a choice of variables, is only in the one that is open.
  if (stepping.debugging.origin) return;
  showStepping({ ...stepping, debugging: { ...after, runs: after.runs }, story, run: stories[story].run });
}

/**
 * Gives a function that brings a judging's explanation up to date. It records only what it hasn't yet.
 * @param {Submission} submission
 * @param {AbortSignal} signal
 */
export function explainer(submission, signal) {
  /** @type {Recorded[]} */
  const recorded = [];
  const asked = new Set();
  return {
    inputs: () => recorded.map(({ input }) => input),
    /** @type {(plan: RecordingPlan, recorder: import("../../runners/judge.js").Recorder) => Promise<Debugging>} */
    async explain(plan, recorder) {
      const requests = plan.requests().filter((request) => !asked.has(JSON.stringify(request)));
      for (const request of requests) asked.add(JSON.stringify(request));
      // The verdict stands without a recording.
      recorded.push(...(await recorder(requests).catch(() => [])));
      signal.throwIfAborted();
      const { source } = submission;
      return { source, submission, runs: await analyse(plan, source, recorded, signal) };
    },
  };
}

/**
 * One run, right or wrong. It gives nothing if the real judge couldn't give that input.
 * @type {(submission: Submission, input: string, signal: AbortSignal, run?: Run) => Promise<Debugging | undefined>}
 */
export async function debugRun(submission, input, signal, run) {
  const plan = planOfRun(submission, input, run ?? (await runOnce(submission, input, signal)));
  return (
    plan && explainer(submission, signal).explain(plan, (requests) => record(submission, requests, signal))
  );
}

/** About two minutes' reading. */
const LONGEST_TILT = 120;

/** @type {(runs: Debugger, run: number) => { from: number, to: number } | undefined} The first in which a marble moves, with whatever comes of it. */
export function firstTiltOf(runs, run) {
  const { tilts, steps } = runs.outline(run);
  /** @param {number} step */
  const cellsAt = (step) => `${runs.view(run, step).marbles.map((held) => held?.cell)}`;
  // On any board that can be won, one of the first state's four does.
  const spans = tilts.slice(0, 4).map((from, index) => ({
    from,
    to: Math.min(tilts[index + 1] ?? steps, from + LONGEST_TILT) - 1,
  }));
  return spans.find(({ from, to }) => cellsAt(from) !== cellsAt(to)) ?? spans[0];
}

/** @param {number} first Records the run that is open again, from that step on. It gives whether the run has so many. */
export async function recordFrom(first) {
  const { stepping } = state;
  if (!stepping?.debugging.submission) return false;
  const { runs, submission } = stepping.debugging;
  const request = { ...runs.request(stepping.run), first };
  const [made] = await record(submission, [request], new AbortController().signal);
  const longer = made && (await withPart(runs, stepping.run, made.log, first).catch(() => undefined));
  if (longer) replaceRuns(runs, longer, { run: longer.lastRun(), step: 0 });
  return Boolean(longer);
}

/** @param {string[]} names of red's row and column, and blue's */
export async function chooseMarbles(names) {
  const runs = state.stepping?.debugging.runs;
  if (runs) replaceRuns(runs, await withMarbles(runs, names));
}

/** @type {(before: Debugger, runs: Debugger, place?: Pick<Stepping, "run" | "step">) => void} Unless another has been opened meanwhile. */
function replaceRuns(before, runs, place) {
  const { stepping } = state;
  if (stepping?.debugging.runs !== before) return;
  const debugging = { origin: before, ...stepping.debugging, runs };
  showStepping({ ...stepping, ...place, debugging, line: undefined, hasMoved: true });
}
