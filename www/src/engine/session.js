// The judge's session. Only the judge's own script has the engine for it.

import * as wasm from "#bindings";
import { guarded } from "./errors.js";
import { inSlices, lend } from "./slices.js";

/**
 * @typedef {wasm.Build} Build
 * @typedef {wasm.Judgement} Judgement
 * @typedef {wasm.Language} Language
 * @typedef {wasm.Run} Run
 * @typedef {wasm.Session} Session
 * @typedef {{ rung: string, language: Language, source: string, isPatient: boolean }} Submission
 */

/** @type {(submission: Submission, options?: { wantsFindings: boolean }) => Session} The caller frees it. */
export const newSession = (
  { rung, language, source, isPatient },
  { wantsFindings } = { wantsFindings: true },
) => guarded(() => new wasm.Session(rung, language, source, isPatient, wantsFindings));

/** @type {(session: Session, signal: AbortSignal) => Promise<wasm.Request>} */
export const nextRequest = (session, signal) => inSlices(() => session.request(), signal);

/**
 * The report in a link from Check.java, in each of the page's languages. There is none if it is damaged.
 * @type {(json: string, typed: string[], languages: string[], signal: AbortSignal) => Promise<(Judgement | undefined)[]>}
 */
export const linkedReports = (json, typed, languages, signal) =>
  lend(
    () => new wasm.Linked(json, typed),
    (linked) => inSlices(() => linked.run(), signal).then(() => languages.map((lang) => linked.report(lang))),
  );

/** @type {(rung: string, source: string, site: string, lang: string) => Promise<string>} */
export const checkJava = (rung, source, site, lang) =>
  lend(
    () => new wasm.CheckJava(rung, source, site, lang),
    (writer) => inSlices(() => writer.run()),
  );
