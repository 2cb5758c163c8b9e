// Having Rust lay out an image. Whoever gets one must free it.

import * as wasm from "#bindings";
import { asWords } from "./figures.js";
import { lendBriefly, oneSlice, runJob } from "./slices.js";

/** @typedef {{ boards: string[], options: import("./figures.js").OptionTexts }} ImageRequest */

/** @type {(request: ImageRequest) => () => wasm.JobOf<wasm.ImageHandle>} */
const starter = (request) => () => wasm.drawImage(request.boards.join(" "), asWords(request.options));

/** @type {(request: ImageRequest, signal?: AbortSignal) => Promise<wasm.ImageHandle>} */
export const drawImage = (request, signal) => runJob(starter(request), signal);

/** @param {ImageRequest} request */
export const drawImageAtOnce = (request) =>
  lendBriefly(
    starter(request),
    (job) => /** @type {wasm.ImageHandle} */ (oneSlice(() => job.run(), Infinity)),
  );
