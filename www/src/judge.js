// The judge's answer as one number, for comparing with what someone else printed.

import { solveInSlices } from "./solver.js";

/** @import { Problem } from "./types" */

/** @param {Problem} problem */
export const limitOf = (problem) => (problem === 15653 ? undefined : 10);

/**
 * The first line of the output, which leaves out the moves that 15644 prints.
 * @param {import("./solver.js").Solved} solved
 * @param {Problem} problem
 */
export const firstLine = ({ outputs }, problem) => outputs[problem]?.split("\n")[0];

/**
 * Searches no deeper than the problem needs. Undefined if the search gave up.
 * @param {string} board
 * @param {Problem} problem
 * @param {AbortSignal} signal
 */
export const findAnswer = async (board, problem, signal) =>
  firstLine(await solveInSlices(board, { signal, limit: limitOf(problem) }), problem);
