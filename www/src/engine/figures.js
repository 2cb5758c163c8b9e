// Having Rust check a figure's options, and draw a sequence of moves. Whoever gets a figure must free it.

import * as wasm from "#bindings";
import { guarded } from "./errors.js";
import { runJob } from "./slices.js";
import { clipped } from "./text.js";

export { colorNames } from "#bindings";

/** @typedef {Record<string, string | string[] | undefined>} OptionTexts By name. Captions are a list. */

/** @param {OptionTexts} options Rust takes names and values in turn. */
export const asWords = (options) =>
  Object.entries(options).flatMap(([name, texts = []]) =>
    [texts].flat().flatMap((text) => [name, clipped(text)]),
  );

/**
 * Throws an `OptionError`. It passes over the options that this script's engine lacks.
 * @param {OptionTexts} options
 * @param {string} [board] the one that marks must be on
 */
export const checkOptions = (options, board = "") =>
  guarded(() => wasm.checkOptions(board, asWords(options)));

/** @type {(board: string, options: OptionTexts, signal: AbortSignal) => Promise<wasm.ChoiceReport[]>} For L, R, U and D. */
export const verdicts = (board, options, signal) =>
  runJob(() => wasm.verdicts(board, asWords(options)), signal);

/** @type {(board: string, options: OptionTexts) => wasm.FigureHandle} */
export const drawMoves = (board, options) => guarded(() => wasm.drawMoves(board, asWords(options)));
