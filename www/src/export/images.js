// The public calls that make pictures.

import * as m from "#messages";
import { SLICE_RULES } from "../api/arguments.js";
import { BoardError, guarded } from "../engine/errors.js";
import { drawImage, drawImageAtOnce } from "../engine/images.js";
import { lend, lendBriefly } from "../engine/slices.js";
import { init } from "../engine/start.js";
import { encodePng } from "./canvas.js";
import { encodeGif } from "./gif.js";
import { orderImage } from "./order.js";

/** @import { BoardInput, ImageOptions, SliceOptions } from "../api/types.js" */
/** @import { Artwork, Facts } from "../engine/types.js" */
/** @typedef {ImageOptions & SliceOptions<{ done: number, total: number }>} SlicedOptions */

/** @type {(error: unknown) => never} A search that gave up is the board's doing, as it is in `answer`. */
function rethrow(error) {
  const { message } = /** @type {Error} */ (error);
  throw m.errorNoMovesFound.includes(message) ? new BoardError({ code: "gave-up", message }) : error;
}

/** @type {(artwork: Artwork, options: ImageOptions) => string} */
const writeSvg = (artwork, { size, theme, speed = 1 }) =>
  guarded(() => artwork.svg(size, theme === "dark", speed));

/**
 * An image's file, and what there is to say of it.
 * @param {import("./order.js").Format} format
 * @param {BoardInput} board
 * @param {SlicedOptions} options
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer>, facts: Facts }>}
 */
export async function makeImage(format, board, options) {
  await init();
  const order = orderImage(format, board, options, SLICE_RULES);
  const { size, theme, speed = 1, signal, onProgress } = options;
  const settings = { size, isDark: theme === "dark", speed, signal, onProgress };
  const artwork = await drawImage(order, signal).catch(rethrow);
  const encoders = {
    svg: () => new TextEncoder().encode(writeSvg(artwork, options)),
    gif: () => encodeGif(artwork, settings),
    png: () => encodePng(artwork, settings),
  };
  return lend(
    () => artwork,
    async () => ({ bytes: await encoders[format](), facts: artwork.facts() }),
  );
}

/**
 * An SVG. An animation loops, and plays inside `<img>`.
 * @param {BoardInput} board
 * @param {ImageOptions} [options]
 * @returns {string}
 */
export function toSvg(board, options = {}) {
  const order = orderImage("svg", board, options);
  try {
    return lendBriefly(
      () => drawImageAtOnce(order),
      (artwork) => writeSvg(artwork, options),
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
