// Running one of the three strategies in slices.

import { Trace } from "#bindings";
import { guarded } from "../errors.js";
import { inSlices } from "../slices.js";

/** @import * as Public from "../types" */

/** @type {readonly Public.Strategy[]} */
export const STRATEGIES = ["bfs", "dfs", "brute-force"];

/**
 * @param {string} board
 * @param {Public.TraceOptions} options
 */
export async function traceInSlices(board, { strategy = "bfs", limit = 10, maxTilts, signal, onProgress }) {
  const trace = guarded(() => new Trace(board, strategy, limit, maxTilts));
  try {
    await inSlices(
      () => trace.run(),
      signal,
      () => onProgress?.({ simulated: trace.simulated() }),
    );
    return trace.report();
  } finally {
    trace.free();
  }
}
