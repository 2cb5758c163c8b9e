// Having Rust lay out an image. Whoever gets the artwork must free it.

import * as wasm from "#bindings";
import { inSlices, lend, lendBriefly, oneSlice } from "./slices.js";

/** @import { Artwork } from "./types.js" */
/** @typedef {{ board: string, problem: number, options: Record<string, unknown> }} Order The options are those of `figure/image`. */

/** @type {(order: Order) => () => wasm.ImageSketch} */
const sketcher =
  ({ board, problem, options }) =>
  () =>
    new wasm.ImageSketch(board, problem, { get: (name) => `${options[name] ?? ""}` });

/** @type {(order: Order, signal?: AbortSignal) => Promise<Artwork>} */
export const drawImage = (order, signal) =>
  lend(sketcher(order), (sketch) => inSlices(() => sketch.run(), signal));

/** @param {Order} order */
export const drawImageAtOnce = (order) =>
  lendBriefly(sketcher(order), (sketch) => /** @type {Artwork} */ (oneSlice(() => sketch.run(), Infinity)));

export const rests = () => [...wasm.rests()];
