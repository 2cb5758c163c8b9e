// The judge's session.

import * as wasm from "#bindings";
import { guarded } from "../errors.js";
import { inSlices, runJob } from "../slices.js";

export { decodeFile, rightOutput } from "#bindings";

/** @import { Session } from "#bindings" */
/** @typedef {{ rung: string, language: string, source: string, isPatient: boolean }} Submission */

/** @type {(submission: Submission, options?: { wantsFindings: boolean }) => Session} The caller frees it. */
export const newSession = (
  { rung, language, source, isPatient },
  { wantsFindings } = { wantsFindings: true },
) => guarded(() => new wasm.Session(rung, language, source, isPatient, wantsFindings));

/** @type {(session: Session, signal: AbortSignal) => Promise<wasm.Request>} */
export const nextRequest = (session, signal) => inSlices(() => session.request(), signal);

/** @type {(signal: AbortSignal, ...call: Parameters<typeof wasm.linkedReports>) => Promise<wasm.Report[]>} */
export const linkedReports = (signal, ...call) => runJob(() => wasm.linkedReports(...call), signal);

/** @param {Parameters<typeof wasm.checkJava>} call */
export const checkJava = (...call) => runJob(() => wasm.checkJava(...call));

/** @type {(signal: AbortSignal, ...call: Parameters<typeof wasm.assess>) => Promise<wasm.Assessment>} */
export const assess = (signal, ...call) => runJob(() => wasm.assess(...call), signal);
