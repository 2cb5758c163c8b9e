// The search, run without blocking the page.

import { Search } from "#bindings";
import { guarded } from "./errors.js";
import { inSlices, oneSlice } from "./slices.js";

/** @import { Problem, SliceOptions, Solution, SolveOptions } from "./types" */

/**
 * @typedef {object} Solved
 * @property {Solution} solution
 * @property {Record<Problem, string | undefined>} outputs what each problem prints, where that is known
 */

/** @type {readonly Problem[]} */
export const PROBLEMS = [13459, 13460, 15644, 15653];

/**
 * Long searches take turns, so that many players on a page need the memory of only one.
 * @type {Promise<unknown>}
 */
let turn = Promise.resolve();

/**
 * @param {string} board
 * @param {SolveOptions & SliceOptions<{ states: number }>} options
 * @returns {Promise<Solved>}
 */
export async function solveInSlices(board, { limit, maxStates, signal, onProgress }) {
  const begin = () => {
    signal?.throwIfAborted();
    return guarded(() => new Search(board, limit, maxStates));
  };

  // Nearly every board is done in one slice, and needn't wait its turn.
  const quick = begin();
  try {
    if (oneSlice(() => quick.run())) return results(quick);
    onProgress?.({ states: 0 });
  } finally {
    quick.free();
  }

  const slow = turn.then(async () => {
    const search = begin();
    try {
      await inSlices(
        () => search.run(),
        signal,
        () => onProgress?.({ states: search.states() }),
      );
      return results(search);
    } finally {
      search.free();
    }
  });
  turn = slow.catch(() => {});
  return new Promise((resolve, reject) => {
    const cancel = () => reject(signal?.reason);
    signal?.addEventListener("abort", cancel);
    slow.then(resolve, reject).finally(() => signal?.removeEventListener("abort", cancel));
  });
}

/** @param {Search} search */
function results(search) {
  const outputs = Object.fromEntries(PROBLEMS.map((problem) => [problem, search.output(problem)]));
  return /** @type {Solved} */ ({ solution: search.solution(), outputs });
}
