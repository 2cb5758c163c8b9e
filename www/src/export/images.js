// The public calls that make images.

import * as m from "#messages";
import { SLICE_RULES } from "../api/arguments.js";
import { BoardError, guarded } from "../engine/errors.js";
import { lend, lendBriefly } from "../engine/slices.js";
import { init } from "../engine/start.js";
import { drawImage, drawImageAtOnce } from "../engine/tools/images.js";
import { encodePng } from "./canvas.js";
import { encodeGif } from "./gif.js";
import { imageRequest } from "./request.js";

/** @import { BoardInput, ImageOptions, SliceOptions } from "../api/types.js" */
/** @import { ImageInfo } from "../engine/types.js" */
/** @typedef {ImageOptions & SliceOptions<{ done: number, total: number }>} SlicedOptions */

/** @type {(error: unknown) => never} A search that gave up is the board's doing, as it is in `answer`. */
function rethrow(error) {
  const { message } = /** @type {Error} */ (error);
  throw m.errorNoMovesFound.includes(message) ? new BoardError({ code: "gave-up", message }) : error;
}

/**
 * An image's file, and what there is to say of it.
 * @param {import("../shared/images.js").Format} format
 * @param {BoardInput} board
 * @param {SlicedOptions} options
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer>, info: ImageInfo }>}
 */
export async function makeImage(format, board, options) {
  await init();
  const request = imageRequest(format, board, options, SLICE_RULES);
  const { signal, onProgress } = options;
  const image = await drawImage(request, signal).catch(rethrow);
  const encoders = {
    svg: () => new TextEncoder().encode(guarded(() => image.svg())),
    gif: () => encodeGif(image, { signal, onProgress }),
    png: () => encodePng(image, { signal, onProgress }),
  };
  return lend(
    () => image,
    async () => ({ bytes: await encoders[format](), info: image.info() }),
  );
}

/**
 * An SVG. An animation loops, and plays inside `<img>`.
 * @param {BoardInput} board
 * @param {ImageOptions} [options]
 * @returns {string}
 */
export function toSvg(board, options = {}) {
  const request = imageRequest("svg", board, options);
  try {
    return lendBriefly(
      () => drawImageAtOnce(request),
      (image) => image.svg(),
    );
  } catch (error) {
    rethrow(error);
  }
}

/**
 * A looping GIF. It needs a canvas, so it works in browsers only.
 * @param {BoardInput} board
 * @param {ImageOptions & SliceOptions<{ done: number, total: number }>} [options]
 * @returns {Promise<Uint8Array>}
 */
export const toGif = async (board, options = {}) => (await makeImage("gif", board, options)).bytes;

/**
 * A PNG of a sheet or a still. It needs a canvas, so it works in browsers only.
 * @param {BoardInput} board
 * @param {ImageOptions & SliceOptions<{ done: number, total: number }>} [options]
 * @returns {Promise<Uint8Array>}
 */
export const toPng = async (board, options = {}) => (await makeImage("png", board, options)).bytes;
