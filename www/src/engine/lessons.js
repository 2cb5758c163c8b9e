// What the `lessons` engine adds: every view, and the searches that they trace.

import * as wasm from "#bindings";
import { guarded } from "./errors.js";
import { inSlices, lend, oneSlice } from "./slices.js";

export { legend, mostEvents } from "#bindings";

/** @import { Strategy } from "./types.js" */

/**
 * Whoever gets the figure must free it.
 * @param {string} view
 * @param {import("./figures.js").Subject & { signal?: AbortSignal }} subject
 * @param {wasm.ViewOptions & { moves?: string | null }} options
 */
export const draw = (view, { board, problem, lang, signal }, { moves, ...options }) =>
  lend(
    () => wasm.draw(view, board, problem, lang, moves ?? "", options),
    (job) => oneSlice(() => job.run()) ?? inSlices(() => job.run(), signal),
  );

/** @type {(subject: import("./figures.js").Subject, moves: string, options: wasm.ViewOptions) => wasm.FigureHandle} */
export const drawMovesInSkin = ({ board, problem, lang }, moves, options) =>
  guarded(() => wasm.drawMovesInSkin(board, problem, lang, moves, options));

/** @type {(recording: string, lang: string) => wasm.Listing} */
export const listing = (recording, lang) => guarded(() => wasm.listing(recording, lang));

/** @type {(strategy: Strategy, problem: number, fewest: number) => number} */
export const depthLimit = (strategy, problem, fewest) =>
  wasm.depthLimit(strategy, problem, fewest) ?? Infinity;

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
