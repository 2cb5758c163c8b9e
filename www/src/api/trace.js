import { directionOrders, strategies } from "../engine/catalogue.js";
import { traceInSlices } from "../engine/lessons.js";
import { defaultProblem, limitOf } from "../engine/problems.js";
import { init } from "../engine/start.js";
import { checkOptions, integer, oneOf, SLICE_RULES } from "./arguments.js";
import { encode } from "./solving.js";

/**
 * Runs one of the three textbook searches, and tells what it did.
 * @param {import("./types.js").BoardInput} board
 * @param {import("./types.js").TraceOptions} [options]
 * @returns {Promise<import("./types.js").Trace>}
 */
export async function trace(board, options = {}) {
  await init();
  checkOptions(options, {
    strategy: oneOf(strategies()),
    order: oneOf(directionOrders()),
    limit: integer(0, 200),
    maxTilts: integer(1),
    ...SLICE_RULES,
  });
  const { strategy = "bfs", limit = limitOf(defaultProblem()) } = options;
  return traceInSlices(encode(board), { ...options, strategy, limit });
}
