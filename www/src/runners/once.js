// Running a program outside the judge's session: once on some input, or with a recorder.

import { newSession, nextRequest } from "../engine/tools/session.js";
import { Lane } from "./lane.js";

/** @import { Submission } from "../engine/tools/session.js" */
/** @import { Build, RecordingRequest, Recorded, Run } from "../engine/types.js" */

/**
 * The judge's session knows how to build a program, so this follows one as far as its first run.
 * @type {<T>(submission: Submission, signal: AbortSignal, use: (lane: Lane, build: Build) => Promise<T>) => Promise<T | { errors: string }>}
 */
async function withBuilt(submission, signal, use) {
  const session = newSession(submission);
  try {
    for (;;) {
      const request = await nextRequest(session, signal);
      if (request.kind !== "build") return { errors: session.report("").errors };
      const { lane, result } = await Lane.build(request.build, { limitMs: session.limitMs(), signal });
      if (lane) return await use(lane, request.build).finally(() => lane.end());
      session.built(result);
    }
  } finally {
    session.free();
  }
}

/** @type {(submission: Submission, input: string, signal: AbortSignal, onPrint?: (text: string) => void) => Promise<Run>} If it doesn't compile, the run has only errors. */
export const runOnce = (submission, input, signal, onPrint) =>
  withBuilt(submission, signal, (lane) => lane.runOnce(input, onPrint));

/** @type {(submission: Submission, requests: RecordingRequest[], signal: AbortSignal) => Promise<Recorded[]>} Those that could be made. */
export async function record(submission, requests, signal) {
  const recorded = await withBuilt(submission, signal, (lane, build) => lane.record(build, requests));
  return Array.isArray(recorded) ? recorded : [];
}
