// A looping GIF. Each frame holds only the patch that changed, which is what keeps it small.

import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { rests } from "../engine/package.js";
import { inSlices } from "../engine/slices.js";
import { camera } from "./camera.js";

const FRAME_MS = 50;
/** The last of 64 palette entries. Fewer colours make shorter codes. */
const CLEAR = 63;
/** GIF's disposal method that draws the next frame over this one. */
const KEEP = 1;

/** @typedef {{ indices: Uint8Array, left: number, top: number, width: number }} Patch */

/**
 * @param {import("../engine/types.js").Drawing} drawing
 * @param {{ size: number, isDark: boolean, speed: number } & import("../api/types.js").SliceOptions<{ done: number, total: number }>} options
 */
export async function encodeGif(drawing, { speed, signal, onProgress, ...look }) {
  const { width, height, shoot } = camera(drawing, look);
  const pixelsAt = (/** @type {number} */ time) =>
    new Uint32Array(shoot(time).getImageData(0, 0, width, height).data.buffer);
  const frames = planFrames(drawing.figure().beats, speed);
  const colors = choosePalette([0, 0.6, frames[frames.length - 1].time].map(pixelsAt));
  const palette = Array.from({ length: CLEAR + 1 }, (_, i) => colors[i] ?? [0, 0, 0]);
  const changes = changeFinder(colors, width, height);

  const gif = GIFEncoder();
  /** @type {(Patch & { delay: number })[]} Held back, since a frame with no change only adds to the delay. */
  const held = [];
  const flush = () => {
    for (const { indices, left, top, width, delay } of held.splice(0)) {
      const start = gif.bytesView().length;
      const options = { delay, transparent: true, transparentIndex: CLEAR, dispose: KEEP, colorDepth: 6 };
      gif.writeFrame(indices, width, indices.length / width, start === 0 ? { ...options, palette } : options);
      // gifenc puts every frame at the corner. The position follows 8 bytes of timing and a marker.
      if (start > 0) gif.bytesView().set([left, left >> 8, top, top >> 8], start + 9);
    }
  };

  let done = 0;
  const addFrame = () => {
    const { time, delay } = frames[done++];
    const patch = changes(pixelsAt(time));
    if (patch) {
      flush();
      held.push({ ...patch, delay });
    } else {
      held[0].delay += delay;
    }
    return done === frames.length;
  };
  await inSlices(addFrame, signal, () => onProgress?.({ done, total: frames.length }));
  flush();
  gif.finish();
  return gif.bytes();
}

/**
 * @param {import("../engine/types.js").Beat[]} beats
 * @param {number} speed
 */
function planFrames(beats, speed) {
  const [before, after] = rests().map((seconds) => (seconds * 1000) / speed);
  const moving = beats.flatMap(({ seconds }, step) => {
    const count = Math.ceil((seconds * 1000) / speed / FRAME_MS);
    return Array.from({ length: count }, (_, i) => ({ time: step + (i + 1) / count, delay: FRAME_MS }));
  });
  return [{ time: 0, delay: before }, ...moving, { time: beats.length, delay: after }];
}

/** @param {Uint32Array[]} samples */
function choosePalette(samples) {
  // Skipping repeats of a colour is quicker, and stops the floor from outvoting the marbles.
  const [distinct, flat] = [new Set(), new Set()];
  for (const pixels of samples) {
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] === pixels[i - 1] || !isOpaque(pixels[i])) continue;
      distinct.add(pixels[i]);
      if ([4, 8, 12].every((ahead) => pixels[i + ahead] === pixels[i])) flat.add(pixels[i]);
    }
  }
  // Quantising would tint the large flat areas, so their colours go in exactly.
  const exact = [...flat].slice(0, 16).map(channels);
  return [...exact, ...quantize(new Uint8Array(Uint32Array.from(distinct).buffer), CLEAR - exact.length)];
}

/** @param {number} pixel */
const channels = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** @param {number} pixel */
const isOpaque = (pixel) => pixel >>> 24 >= 128;

/**
 * Makes a function that gives the smallest patch that turns the last frame into a new one, if any.
 * @type {(colors: number[][], width: number, height: number) => (pixels: Uint32Array) => Patch | undefined}
 */
function changeFinder(colors, width, height) {
  /** @type {Map<number, number>} */
  const nearest = new Map();
  const shown = new Uint8Array(width * height).fill(CLEAR);
  /** @type {Uint32Array | undefined} */
  let last;

  return (pixels) => {
    const before = last ?? new Uint32Array(pixels.length);
    const changed = new Uint8Array(pixels.length).fill(CLEAR);
    // The first frame sets the size of the picture, so it is whole.
    let [left, top, right, bottom] = last ? [width, height, 0, 0] : [0, 0, width, height];
    last = pixels;
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] === before[i] || !isOpaque(pixels[i])) continue;
      const rgb = pixels[i] & 0xffffff;
      const index = nearest.get(rgb) ?? nearestColorIndex(colors, channels(rgb));
      nearest.set(rgb, index);
      if (index === shown[i]) continue;
      shown[i] = changed[i] = index;
      left = Math.min(left, i % width);
      right = Math.max(right, (i % width) + 1);
      top = Math.min(top, Math.floor(i / width));
      bottom = Math.max(bottom, Math.floor(i / width) + 1);
    }
    if (left >= right) return undefined;
    const indices = new Uint8Array((right - left) * (bottom - top));
    for (let y = top; y < bottom; y++)
      indices.set(changed.subarray(y * width + left, y * width + right), (y - top) * (right - left));
    return { indices, left, top, width: right - left };
  };
}
