// Having Rust lay out an image. Whoever gets one must free it.

import * as wasm from "#bindings";
import { lendBriefly, oneSlice, runJob } from "../slices.js";

export { collisionOrLoss } from "#bindings";

/** @typedef {import("../figures.js").Subject & { options: wasm.ImageOptions }} ImageRequest */

/** @type {(request: ImageRequest) => () => wasm.JobOf<wasm.ImageHandle>} */
const starter =
  ({ board, problem, lang, options }) =>
  () =>
    wasm.drawImage(board, problem, lang, options);

/** @type {(request: ImageRequest, signal?: AbortSignal) => Promise<wasm.ImageHandle>} */
export const drawImage = (request, signal) => runJob(starter(request), signal);

/** @param {ImageRequest} request */
export const drawImageAtOnce = (request) =>
  lendBriefly(
    starter(request),
    (job) => /** @type {wasm.ImageHandle} */ (oneSlice(() => job.run(), Infinity)),
  );
