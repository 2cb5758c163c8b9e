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
 * @typedef {{ problem: number, language: Language, source: string, isPatient: boolean }} Submission
 */

/** @type {(submission: Submission) => Session} The caller frees it. */
export const newSession = ({ problem, language, source, isPatient }) =>
  guarded(() => new wasm.Session(problem, language, source, isPatient));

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

/** @type {(problem: number, source: string, site: string, lang: string) => Promise<string>} */
export const checkJava = (problem, source, site, lang) =>
  lend(
    () => new wasm.CheckJava(problem, source, site, lang),
    (writer) => inSlices(() => writer.run()),
  );
