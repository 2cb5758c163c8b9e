// The right answer for each board in the text, and how the stated one stands to it.

import { mark } from "../../engine/document.js";
import { defaultProblem, limitOf, problems } from "../../engine/problems.js";
import { solveInSlices } from "../../engine/solver.js";
import { readMoves } from "../../engine/text.js";
import { state } from "../state.js";

/** @import { Entry, Agreement } from "../../engine/types.js" */
/**
 * @typedef {object} Judged
 * @property {Entry} entry
 * @property {string} key under which a correction is kept; it outlasts changes to other boards
 * @property {Record<number, string | undefined>} outputs what each problem prints, where that is known
 * @property {{ answer: string, marks: Map<number, Agreement> }} [marked] the last answer that was marked, under each problem
 */

/** How far to search for the sake of a problem that isn't chosen. */
const SPARE_STATES = 20_000;

/**
 * @param {Pick<import("../state.js").State, "doc" | "problem" | "lang">} text
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Judged>}
 */
export async function* judgeAll({ doc, problem, lang }, signal) {
  /** @type {Map<string, number>} */
  const repeats = new Map();
  for (let index = 0; index < doc.count && !signal.aborted; index++) {
    const entry = doc.entry(index, lang);
    if ("error" in entry) {
      yield { entry, key: "", outputs: {} };
      continue;
    }
    repeats.set(entry.code, (repeats.get(entry.code) ?? 0) + 1);
    let { outputs } = await solveInSlices(entry.code, { signal, limit: limitOf(problem) });
    if (outputs[problem] && problems().some((other) => !outputs[other])) {
      const deeper = await solveInSlices(entry.code, { signal, maxStates: SPARE_STATES });
      if (deeper.solution.status !== "gave-up") ({ outputs } = deeper);
    }
    yield { entry, key: `${entry.code} ${repeats.get(entry.code)}`, outputs };
  }
}

/**
 * An output as someone typed it, with a slash or a space for its line break.
 * @param {string} typed
 */
export const asOutput = (typed) => typed.normalize("NFKC").replace(/[−–]/g, "-").replace(/[/,]/g, " ").trim();

/**
 * What the user typed for a board, or else what the text states.
 * @param {Judged} judged
 */
export function answerOf({ entry, key }) {
  const stated = "stated" in entry && entry.stated;
  if (key in state.corrections) return state.corrections[key] ?? "";
  return stated ? `${stated.count} ${stated.moves}`.trim() : "";
}

/**
 * Unlike a program, a person may write the moves after the count in any form.
 * @param {string} answer
 */
function withLetters(answer) {
  try {
    return answer.replace(/^(-?\d+)\s*(\D+)$/, (_, count, moves) => `${count} ${readMoves(moves, "")}`);
  } catch {
    return answer;
  }
}

/** @type {(judged: Judged, problem?: number) => Agreement | undefined} */
export function markOf(judged, problem = state.problem) {
  const { entry, outputs } = judged;
  const answer = withLetters(asOutput(answerOf(judged)));
  // A lone minus sign is on its way to being -1.
  if (!("code" in entry) || !outputs[problem] || !/\d/.test(answer)) return undefined;
  if (judged.marked?.answer !== answer) judged.marked = { answer, marks: new Map() };
  const { marks } = judged.marked;
  if (!marks.has(problem)) marks.set(problem, mark(entry.code, problem, outputs[problem], answer));
  return marks.get(problem);
}

/**
 * Whether the text has a number that differs from our answer, but may not be meant as an answer at all.
 * @param {Judged} judged
 */
export function isInDoubt(judged) {
  const { entry, key } = judged;
  const isGuess = "stated" in entry && entry.stated?.isCertain === false && !(key in state.corrections);
  return isGuess && isDisputed(markOf(judged));
}

/** Counts the answers in dispute, and finds another problem that the text is about. */
export class Tally {
  /** @type {Judged[]} */
  #differing = [];
  #named;
  /** Those that every answer so far is right for, the default first. A text that names some is about no other. */
  #fitting;
  #boards;
  #counted = 0;

  /**
   * @param {import("../../engine/document.js").TextDocument} doc
   * @param {Judged[]} boards a list that may grow
   * @param {unknown} corrections those that it holds for
   */
  constructor(doc, boards, corrections) {
    this.corrections = corrections;
    this.#boards = boards;
    this.#named = doc.namedProblems();
    this.#fitting = this.#named.length > 0 ? this.#named : [...new Set([defaultProblem(), ...problems()])];
  }

  /** Counts the boards that have been added to the list. */
  catchUp() {
    for (const judged of this.#boards.slice(this.#counted)) this.#add(judged);
    this.#counted = this.#boards.length;
  }

  /** @param {Judged} judged */
  #add(judged) {
    if (!markOf(judged)) return;
    if (isDisputed(markOf(judged))) this.#differing.push(judged);
    // Moves are ignored where they aren't printed, but they show that the answer isn't for such a problem.
    const hasMoves = /[LRUD]/.test(withLetters(asOutput(answerOf(judged))));
    const fits = (/** @type {number} */ problem) =>
      markOf(judged, problem) === "right" && (!hasMoves || judged.outputs[problem]?.includes("\n"));
    this.#fitting = this.#fitting.filter(fits);
  }

  /** Whether every answer is right for `otherProblem`, and not only some. */
  get fitsOther() {
    return this.#fitting.length > 0;
  }

  get otherProblem() {
    if (this.#differing.length === 0) return undefined;
    return this.#fitting[0] ?? (this.#named.includes(state.problem) ? undefined : this.#named[0]);
  }

  get disputes() {
    return this.#unexcused().filter((judged) => !isInDoubt(judged)).length;
  }

  get doubts() {
    return this.#unexcused().filter(isInDoubt).length;
  }

  #unexcused() {
    return this.#differing.filter((judged) => !isExcused(judged, this.otherProblem));
  }
}

/** @type {(judged: Judged, otherProblem: number | undefined) => boolean} */
export const isExcused = (judged, otherProblem) =>
  otherProblem !== undefined &&
  isDisputed(markOf(judged)) &&
  !isDisputed(markOf(judged, otherProblem) ?? "wrong");

/** @param {Agreement | undefined} mark */
export const isDisputed = (mark) => mark !== undefined && mark !== "right" && mark !== "only-count-right";
