// Judging an output that someone states, or that their program printed.

import * as wasm from "#bindings";
import { limitOf } from "./problems.js";
import { inSlices, lend } from "./slices.js";
import { solveInSlices } from "./solver.js";

/** @typedef {{ board: string, problem: number, signal: AbortSignal }} Question */

/**
 * Searches no deeper than the problem needs. Undefined if the search gave up.
 * @param {Question} question
 */
export const expectedOutput = async ({ board, problem, signal }) =>
  (await solveInSlices(board, { signal, limit: limitOf(problem) })).outputs[problem];

/** @type {(board: string, problem: number, expected: string, stated: string) => wasm.Mark} */
export const mark = (board, problem, expected, stated) => wasm.mark(board, problem, expected, stated);

/**
 * `others` is the same program's other boards and their outputs, in turn.
 * @type {(question: Question, expected: string, printed: string, others: string[], lang: string) => Promise<wasm.Assessment>}
 */
export const assess = ({ board, problem, signal }, expected, printed, others, lang) =>
  lend(
    () => new wasm.Assessor(board, problem, expected, printed, others, lang),
    (assessor) => inSlices(() => assessor.run(), signal),
  );
