// Painting an image off screen.

import { inSlices } from "../engine/slices.js";

/** @typedef {import("../api/types.js").SliceOptions<{ done: number, total: number }>} Slicing */

const SHAPES_AT_ONCE = 50;

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export function blankCanvas(width, height) {
  if (typeof OffscreenCanvas === "undefined")
    throw new Error("Making a GIF or a PNG needs a canvas. Use toSvg outside a browser.");
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  // The two kinds of context have all the same drawing calls.
  return /** @type {CanvasRenderingContext2D} */ (/** @type {unknown} */ (context));
}

/**
 * All that never changes, which for a still or a sheet is everything.
 * @param {import("../engine/types.js").ImageHandle} image
 * @param {Slicing & { density: number }} options `density` scales the image's size
 */
export async function paintBackdrop(image, { density, signal, onProgress }) {
  const [width, height, total] = image.prepare(density);
  const canvas = blankCanvas(width, height);
  let done = 0;
  const paintMore = () => {
    image.paintBackdrop(canvas, done, done + SHAPES_AT_ONCE);
    // A canvas would otherwise save up all its work for the end.
    canvas.getImageData(0, 0, 1, 1);
    done = Math.min(done + SHAPES_AT_ONCE, total);
    return done === total;
  };
  await inSlices(paintMore, signal, () => onProgress?.({ done, total }));
  return canvas;
}

/** @type {(image: import("../engine/types.js").ImageHandle, options: Slicing & { density: number }) => Promise<Uint8Array<ArrayBuffer>>} */
export async function encodePng(image, options) {
  const { canvas } = await paintBackdrop(image, options);
  const blob = await /** @type {OffscreenCanvas} */ (/** @type {unknown} */ (canvas)).convertToBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
