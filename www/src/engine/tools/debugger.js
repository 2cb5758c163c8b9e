// A program's recorded runs.

import * as wasm from "#bindings";
import { runJob } from "../slices.js";

/** @type {(submission: import("./session.js").Submission, input: string, run: wasm.Run) => wasm.RecordingPlan | undefined} */
export const planOfRun = ({ rung, language }, input, run) =>
  wasm.RecordingPlan.ofRun(rung, language, input, run);

/** @type {(plan: wasm.RecordingPlan, source: string, recorded: wasm.Recorded[], signal: AbortSignal) => Promise<wasm.Debugger>} It uses up the plan. */
export const analyse = (plan, source, recorded, signal) =>
  runJob(() => plan.analyse(source, recorded), signal);

/** @type {(json: string, signal: AbortSignal) => Promise<wasm.Debugger> | undefined} Of what `Check.java` recorded, if its link has any. */
export function linkedRuns(json, signal) {
  const job = wasm.linkedRuns(json);
  return job && runJob(() => job, signal);
}

/** @type {(runs: wasm.Debugger, run: number, log: string, first: number) => Promise<wasm.Debugger>} */
export const withPart = (runs, run, log, first) => runJob(() => runs.withPart(run, log, first));

/** @type {(runs: wasm.Debugger, names: string[]) => Promise<wasm.Debugger>} */
export const withMarbles = (runs, names) => runJob(() => runs.withMarbles(names));
