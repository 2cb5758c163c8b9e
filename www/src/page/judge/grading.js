// Judging a class's programs, one after another.

import * as m from "#messages";
import { newSession } from "../../engine/tools/session.js";
import { unjudged as unjudgedGrade } from "../../engine/tools/teaching.js";
import { speaker } from "../../i18n/index.js";
import { judge } from "../../runners/judge.js";
import { LANGUAGES } from "../../shared/languages.js";
import { chooseMode, showGrading } from "../actions.js";
import { here } from "../addresses.js";
import { state } from "../state.js";
import { languageOfFile } from "./detect.js";
import { explain } from "./judging.js";
import { rungOf } from "./rungs.js";

/** @import { Grade } from "../../engine/types.js" */
/**
 * @typedef {{ name: string, read: () => Promise<string> }} Handed A student's file. Reading throws a sentence if it can't be read.
 *
 * @typedef {object} Grading
 * @property {string} rung
 * @property {string[]} names
 * @property {Record<string, Grade>[]} grades of the first of those, each in every language
 */

let cancel = new AbortController();

export const stopGrading = () => cancel.abort();

export function closeGrading() {
  stopGrading();
  cancel = new AbortController();
  showGrading(undefined);
}

/** @type {(make: (lang: string) => Grade) => Record<string, Grade>} */
const inEveryLanguage = (make) => Object.fromEntries(m.LANGUAGES.map((lang) => [lang, make(lang)]));

/** @param {Handed[]} files */
export async function gradeClass(files) {
  closeGrading();
  const { signal } = cancel;
  chooseMode("judge");
  /** @type {Grading} */
  let grading = { rung: rungOf(state), names: files.map(({ name }) => name), grades: [] };
  showGrading(grading);
  for (const file of files) {
    const grade = await gradeOne(file, grading.rung, signal);
    if (signal !== cancel.signal) return;
    grading = { ...grading, grades: [...grading.grades, grade] };
    showGrading(grading);
  }
}

/** @type {(file: Handed, rung: string, signal: AbortSignal) => Promise<Record<string, Grade>>} */
async function gradeOne({ name, read }, rung, signal) {
  const language = languageOfFile(name);
  /** @param {m.Message | string} why */
  const unjudged = (why) =>
    inEveryLanguage((lang) =>
      unjudgedGrade(name, language, typeof why === "string" ? why : speaker(lang)(why), lang),
    );
  if (!language) return unjudged(m.classNotProgram);
  if (!LANGUAGES[language].runtime) return unjudged(m.classNoJava);
  const source = await read().catch((error) => /** @type {Error} */ (error));
  if (typeof source !== "string") return unjudged(source.message);

  const session = newSession({ rung, language, source, isPatient: false }, { wantsFindings: false });
  try {
    signal.throwIfAborted();
    await judge(session, signal, () => {});
    return inEveryLanguage((lang) => session.grade(name, here(), lang));
  } catch (error) {
    return unjudged(signal.aborted ? m.classStopped : explain(error, LANGUAGES[language].name));
  } finally {
    session.free();
  }
}
