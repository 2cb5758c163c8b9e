// Judging a class's programs, one after another. Each rung has a table, which is kept on this device.

import * as m from "#messages";
import { newSession } from "../../engine/tools/session.js";
import { unjudged as unjudgedGrade } from "../../engine/tools/teaching.js";
import { speaker } from "../../i18n/index.js";
import { judge } from "../../runners/judge.js";
import { LANGUAGES } from "../../shared/languages.js";
import { chooseMode, chooseRung, settleDraft, showGrading } from "../actions.js";
import { here } from "../addresses.js";
import { state } from "../state.js";
import { stored } from "../stored.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";
import { languageOfFile } from "./detect.js";
import { explain, judgeAtOnce } from "./judging.js";
import { rungOf } from "./rungs.js";

/** @import { Grade } from "../../engine/types.js" */
/**
 * @typedef {{ name: string, read: () => Promise<string> }} Handed A student's file. Reading throws a sentence if it can't be read.
 * @typedef {{ id: number, grade: Record<string, Grade>, source?: string }} Row Its grade is in every language.
 *
 * @typedef {object} Grading
 * @property {Row[]} rows those that are done
 * @property {string[]} waiting the names of the rest
 * @property {boolean} isSaved
 */

/** @type {{ id: number, rung: string, file: Handed }[]} The first is being judged. */
let queue = [];
let cancel = new AbortController();
/** @type {Map<string, Row[]>} The tables that storage has refused. */
const unsaved = new Map();

/** @type {(rung: string) => Row[]} It is read anew each time, since another tab may have added to it. */
function rowsOf(rung) {
  try {
    return unsaved.get(rung) ?? JSON.parse(stored(`class:${rung}`) ?? "[]");
  } catch {
    return [];
  }
}

/** @type {(rung: string, rows: Row[]) => void} */
function save(rung, rows) {
  const text = JSON.stringify(rows);
  if (stored(`class:${rung}`, text) === text) unsaved.delete(rung);
  else unsaved.set(rung, rows);
  showTable();
}

/** Shows the table of the present rung, if it has one. */
export function showTable() {
  const rung = rungOf(state);
  const [all, waiting] = [rowsOf(rung), queue.filter((job) => job.rung === rung)];
  const rows = all.filter((row) => waiting.every(({ id }) => id !== row.id));
  const grading = { rows, waiting: waiting.map(({ file }) => file.name), isSaved: !unsaved.has(rung) };
  showGrading(all.length > 0 ? grading : undefined);
}

export function stopGrading() {
  cancel.abort();
  [cancel, queue] = [new AbortController(), []];
  showTable();
}

export function discardTable() {
  if (queue.some(({ rung }) => rung === rungOf(state))) stopGrading();
  save(rungOf(state), []);
}

/** @param {Row} row */
const nameOf = ({ grade }) => grade[m.LANGUAGES[0]].file;

/** @param {Row} row */
export function removeRow(row) {
  const rung = rungOf(state);
  const before = rowsOf(rung);
  const place = before.findIndex(({ id }) => id === row.id);
  save(
    rung,
    before.filter(({ id }) => id !== row.id),
  );
  const putBack = () => {
    const now = rowsOf(rung);
    if (now.every((other) => nameOf(other) !== nameOf(row)))
      save(rung, [...now.slice(0, place), row, ...now.slice(place)]);
  };
  toast(t(m.classRemoved, { file: nameOf(row) }), { label: m.undo, run: putBack });
}

/** @param {Row} row */
export function openRow(row) {
  const { draft } = state;
  const rung = rungOf(state);
  judgeAtOnce(row.source ?? "", languageOfFile(nameOf(row)));
  if (!draft.source.trim() || draft.source === row.source) return;
  const putBack = () => {
    if (rungOf(state) !== rung) chooseRung(rung);
    settleDraft(draft);
  };
  toast(t(m.classOpened, { file: nameOf(row) }), { label: m.undo, run: putBack });
}

/**
 * A file that is handed in again takes the place of its row.
 * @type {(rows: Row[], added: Row[]) => Row[]}
 */
function withRows(rows, added) {
  const replaced = rows.map((row) => added.find((other) => nameOf(other) === nameOf(row)) ?? row);
  return [...new Set([...replaced, ...added])];
}

/** @param {Handed[]} files */
export async function gradeClass(files) {
  chooseMode("judge");
  const [rung, isBusy, { signal }] = [rungOf(state), queue.length > 0, cancel];
  const jobs = files.map((file) => ({ id: Math.random(), rung, file }));
  queue.push(...jobs);
  // Each has a row from the start, so that no student goes missing after Stop or a reload.
  const rows = jobs.map(({ id, file }) => ({ id, grade: unjudged(file.name, m.classStopped) }));
  const replaced = rowsOf(rung).filter((row) => files.some(({ name }) => name === nameOf(row)));
  save(rung, withRows(rowsOf(rung), rows));
  const putBack = () => save(rung, withRows(rowsOf(rung), replaced));
  if (replaced.length > 0)
    toast(t(m.classReplaced, { count: replaced.length }), { label: m.undo, run: putBack });
  while (!isBusy && queue.length > 0) {
    const [{ id, rung, file }] = queue;
    const graded = await gradeOne(file, rung, signal);
    if (signal.aborted) return;
    queue.shift();
    save(
      rung,
      rowsOf(rung).map((row) => (row.id === id ? { id, ...graded } : row)),
    );
  }
}

/** @type {(make: (lang: string) => Grade) => Record<string, Grade>} */
const inEveryLanguage = (make) => Object.fromEntries(m.LANGUAGES.map((lang) => [lang, make(lang)]));

/** @type {(name: string, why: m.Message | string) => Record<string, Grade>} */
const unjudged = (name, why) =>
  inEveryLanguage((lang) =>
    unjudgedGrade(name, languageOfFile(name), typeof why === "string" ? why : speaker(lang)(why), lang),
  );

/** @type {(file: Handed, rung: string, signal: AbortSignal) => Promise<Omit<Row, "id">>} */
async function gradeOne({ name, read }, rung, signal) {
  const language = languageOfFile(name);
  if (!language) return { grade: unjudged(name, m.classNotProgram) };
  const source = await read().catch((error) => /** @type {Error} */ (error));
  if (typeof source !== "string") return { grade: unjudged(name, source.message) };
  if (!LANGUAGES[language].runtime) return { grade: unjudged(name, m.classNoJava), source };

  const session = newSession({ rung, language, source, isPatient: false }, { wantsFindings: false });
  try {
    signal.throwIfAborted();
    await judge(session, signal, () => {});
    return { grade: inEveryLanguage((lang) => session.grade(name, here(), lang)), source };
  } catch (error) {
    return { grade: unjudged(name, explain(error, LANGUAGES[language].name)), source };
  } finally {
    session.free();
  }
}
