// The public calls that make images.

import * as m from "#messages";
import { SLICE_RULES } from "../api/arguments.js";
import { BoardError, guarded } from "../engine/errors.js";
import { drawImage, drawImageAtOnce } from "../engine/images.js";
import { lend, lendBriefly } from "../engine/slices.js";
import { init } from "../engine/start.js";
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
 * @typedef {object} Made An image's file, and what there is to say of it.
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {import("../shared/images.js").Format} format
 * @property {number} width
 * @property {number} height
 * @property {ImageInfo} info
 */

/**
 * @param {import("../shared/images.js").Formats} formats
 * @param {import("../engine/images.js").ImageRequest} request
 * @param {import("./canvas.js").Slicing} slicing
 * @returns {Promise<Made>}
 */
export async function makeImage(formats, { boards, options }, slicing) {
  const cannotMove = formats.moving === "png" && !options.step;
  const layout = options.layout ?? (cannotMove ? "sheet" : undefined);
  const image = await drawImage({ boards, options: { ...options, layout } }, slicing.signal).catch(rethrow);
  return lend(
    () => image,
    async () => {
      const info = image.info();
      const format = info.beats.length > 0 ? formats.moving : formats.still;
      // A PNG is for a sharp screen, unless its size is given.
      const density = format === "png" && !options.size && !options.width ? 2 : 1;
      const [width, height] = image.prepare(density);
      const encoders = {
        svg: () => new TextEncoder().encode(guarded(() => image.svg())),
        gif: () => encodeGif(image, slicing),
        png: () => encodePng(image, { ...slicing, density }),
      };
      return { bytes: await encoders[format](), format, width, height, info };
    },
  );
}

/** @type {(format: "gif" | "png", board: BoardInput, options: SlicedOptions) => Promise<Uint8Array>} */
async function bytesOf(format, board, options) {
  await init();
  const request = imageRequest(format, board, options, SLICE_RULES);
  const { signal, onProgress } = options;
  return (await makeImage({ moving: format, still: format }, request, { signal, onProgress })).bytes;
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
export const toGif = (board, options = {}) => bytesOf("gif", board, options);

/**
 * A PNG of a sheet or a still. It needs a canvas, so it works in browsers only.
 * @param {BoardInput} board
 * @param {ImageOptions & SliceOptions<{ done: number, total: number }>} [options]
 * @returns {Promise<Uint8Array>}
 */
export const toPng = (board, options = {}) => bytesOf("png", board, options);
