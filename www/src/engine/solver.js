// The search, run without blocking the page.

import { Solver } from "#bindings";
import { limitOf, problems } from "./problems.js";
import { inSlices, lend, lendBriefly, oneSlice } from "./slices.js";
import { clipped } from "./text.js";

/** @import { Solution } from "./types.js" */
/**
 * @typedef {object} Solved
 * @property {Solution} solution
 * @property {Record<number, string | undefined>} outputs what each problem prints, where that is known
 *
 * @typedef {{ limit?: number | null, maxStates?: number }} Limits
 */

/**
 * Long searches take turns, so that many players on a page need the memory of only one.
 * @type {Promise<unknown>}
 */
let turn = Promise.resolve();

/** @type {(board: string, limits: Limits) => Solver} */
const newSolver = (board, { limit, maxStates }) =>
  new Solver(clipped(board), limit === Infinity ? null : limit, maxStates);

/** @type {(solver: Solver) => Solved | undefined} */
function advance(solver) {
  const solution = solver.run();
  const output = (/** @type {number} */ problem) => [problem, solver.output(problem)];
  return solution && { solution, outputs: Object.fromEntries(problems().map(output)) };
}

/** @type {(board: string, limits: Limits) => Solution} */
export const solveAtOnce = (board, limits) =>
  lendBriefly(
    () => newSolver(board, limits),
    (solver) => /** @type {Solution} */ (oneSlice(() => solver.run(), Infinity)),
  );

/**
 * Nearly every board is done in one slice, and needn't wait its turn. Gives nothing for the others.
 * @type {(board: string, limits?: Limits) => Solved | undefined}
 */
export const solveQuickly = (board, limits = {}) =>
  lendBriefly(
    () => newSolver(board, limits),
    (solver) => oneSlice(() => advance(solver)),
  );

/**
 * @param {string} board
 * @param {Limits & { signal?: AbortSignal, onProgress?: (progress: { states: number }) => void }} options
 * @returns {Promise<Solved>}
 */
export async function solveInSlices(board, { signal, onProgress, ...limits }) {
  const begin = () => {
    signal?.throwIfAborted();
    return newSolver(board, limits);
  };
  signal?.throwIfAborted();
  const quick = solveQuickly(board, limits);
  if (quick) return quick;
  onProgress?.({ states: 0 });

  const slow = turn.then(() =>
    lend(begin, (solver) =>
      inSlices(
        () => advance(solver),
        signal,
        () => onProgress?.({ states: solver.states() }),
      ),
    ),
  );
  turn = slow.catch(() => {});
  return new Promise((resolve, reject) => {
    const cancel = () => reject(signal?.reason);
    signal?.addEventListener("abort", cancel);
    slow.then(resolve, reject).finally(() => signal?.removeEventListener("abort", cancel));
  });
}

/** @typedef {{ board: string, problem: number, signal: AbortSignal }} Question */

/**
 * Searches no deeper than the problem needs. Undefined if the search gave up.
 * @param {Question} question
 */
export const expectedOutput = async ({ board, problem, signal }) =>
  (await solveInSlices(board, { signal, limit: limitOf(problem) })).outputs[problem];
