// What the `lessons` engine adds: every view, and the searches that they trace.

import * as wasm from "#bindings";
import { guarded } from "./errors.js";
import { asWords } from "./figures.js";
import { inSlices, lend, oneSlice, runJob } from "./slices.js";
import { clipped } from "./text.js";

export { legend, mostEvents } from "#bindings";

/** @import { OptionTexts } from "./figures.js" */
/** @import { Strategy } from "./types.js" */

/**
 * Whoever gets the figure must free it.
 * @param {string} view
 * @param {{ board: string, options: OptionTexts, signal?: AbortSignal }} subject
 * @param {OptionTexts} [instead] options to use in place of the subject's
 * @param {{ limit?: number, grown?: number }} [search] how deep it goes, and the step that its tree is laid out for
 */
export const draw = (view, { board, options, signal }, instead, { limit, grown = 0 } = {}) =>
  lend(
    () => wasm.draw(view, board, asWords({ ...options, ...instead }), limit, grown),
    (job) => oneSlice(() => job.run()) ?? inSlices(() => job.run(), signal),
  );

/** @param {{ boards: string[], options: OptionTexts, signal?: AbortSignal }} subject */
export const drawTogether = ({ boards, options, signal }) =>
  runJob(() => wasm.drawTogether(boards.join(" "), asWords(options)), signal);

/** @type {(text: string, lang: string) => wasm.Block | wasm.BlockError} */
export function readBlock(text, lang) {
  try {
    // Hangul from a Mac may come as separate letters, which would measure three times as wide.
    return wasm.readBlock(clipped(text.normalize()), lang);
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return /** @type {wasm.BlockError} */ (thrown);
  }
}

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
