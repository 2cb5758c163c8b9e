// What the small script's engine lacks: the three strategies, and the list of mistakes.

import * as wasm from "#bindings";
import { inSlices, lend } from "./slices.js";

/** @import { Strategy } from "./types.js" */

export const strategies = () => wasm.strategies();
export const directionOrders = () => wasm.directionOrders();
export const mostEvents = () => wasm.mostEvents();

/** @type {(strategy: Strategy, problem: number, fewest: number) => number} */
export const depthLimit = (strategy, problem, fewest) =>
  wasm.depthLimit(strategy, problem, fewest) ?? Infinity;

/** @type {typeof wasm.legend} */
export const legend = (strategy, lang) => wasm.legend(strategy, lang);

/** @type {typeof wasm.mistakes} */
export const mistakes = (problem, lang) => wasm.mistakes(problem, lang);

/**
 * @param {string} board
 * @param {{ strategy: Strategy, order?: string, limit: number, maxTilts?: number, signal?: AbortSignal, onProgress?: (progress: { simulated: number }) => void }} options
 */
export const traceInSlices = (board, { strategy, order = "", limit, maxTilts, signal, onProgress }) =>
  lend(
    () => new wasm.Tracer(board, strategy, order, limit === Infinity ? null : limit, maxTilts),
    (tracer) =>
      inSlices(
        () => tracer.run(),
        signal,
        () => onProgress?.({ simulated: tracer.simulated() }),
      ),
  );
