// A looping GIF. Each frame holds only the pixels that changed, which is what keeps it small.

import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { rests } from "#bindings";
import { inSlices } from "../slices.js";
import { withCamera } from "./camera.js";

const FRAME_MS = 40;
const CLEAR = 255;
/** GIF's disposal method that draws the next frame over this one. */
const KEEP = 1;

/**
 * @param {string} board
 * @param {import("./camera.js").Shot & { speed: number } & import("../types").SliceOptions<{ done: number, total: number }>} options
 */
export function encodeGif(board, { speed, signal, onProgress, ...shot }) {
  return withCamera(board, shot, async ({ replay, width, height, shoot }) => {
    const pixelsAt = (/** @type {number} */ time) =>
      new Uint32Array(shoot(time).getImageData(0, 0, width, height).data.buffer);
    const frames = planFrames(replay.tilts(), speed);
    const colors = choosePalette([0, 0.6, frames[frames.length - 1].time].map(pixelsAt));
    const palette = Array.from({ length: 256 }, (_, i) => colors[i] ?? [0, 0, 0]);
    const changes = changeFinder(colors, width * height);

    const gif = GIFEncoder();
    /** @type {{ indices: Uint8Array, delay: number }[]} Held back, since a frame with no change only adds to the delay. */
    const held = [];
    let written = 0;
    const flush = () => {
      for (const { indices, delay } of held.splice(0)) {
        const options = { delay, transparent: true, transparentIndex: CLEAR, dispose: KEEP };
        gif.writeFrame(indices, width, height, written++ === 0 ? { ...options, palette } : options);
      }
    };

    let done = 0;
    const addFrame = () => {
      const { time, delay } = frames[done++];
      const indices = changes(pixelsAt(time));
      if (indices) {
        flush();
        held.push({ indices, delay });
      } else {
        held[0].delay += delay;
      }
      return done === frames.length;
    };
    await inSlices(addFrame, signal, () => onProgress?.({ done, total: frames.length }));
    flush();
    gif.finish();
    return gif.bytes();
  });
}

/**
 * @param {import("../internal").TiltSummary[]} tilts
 * @param {number} speed
 */
function planFrames(tilts, speed) {
  const [before, after] = [...rests()].map((seconds) => (seconds * 1000) / speed);
  const moving = tilts.flatMap(({ seconds }, step) => {
    const count = Math.ceil((seconds * 1000) / speed / FRAME_MS);
    return Array.from({ length: count }, (_, i) => ({ time: step + (i + 1) / count, delay: FRAME_MS }));
  });
  return [{ time: 0, delay: before }, ...moving, { time: tilts.length, delay: after }];
}

/** @param {Uint32Array[]} samples */
function choosePalette(samples) {
  // Skipping repeats of a colour is quicker, and stops the floor from outvoting the marbles.
  const distinct = new Set();
  for (const pixels of samples) {
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] !== pixels[i - 1] && isOpaque(pixels[i])) distinct.add(pixels[i]);
    }
  }
  return quantize(new Uint8Array(Uint32Array.from(distinct).buffer), CLEAR);
}

/** @param {number} pixel */
const isOpaque = (pixel) => pixel >>> 24 >= 128;

/**
 * Makes a function that gives a frame's palette indices, clear where the frame before was the
 * same, or nothing if that is everywhere.
 * @param {number[][]} colors
 * @param {number} length
 */
function changeFinder(colors, length) {
  /** @type {Map<number, number>} */
  const nearest = new Map();
  /** @type {Uint32Array} */
  let before = new Uint32Array(length);
  return (/** @type {Uint32Array} */ pixels) => {
    /** @type {Uint8Array | undefined} */
    let indices;
    for (let i = 0; i < length; i++) {
      const pixel = pixels[i];
      if (pixel === before[i] || !isOpaque(pixel)) continue;
      const rgb = pixel & 0xffffff;
      if (!nearest.has(rgb))
        nearest.set(rgb, nearestColorIndex(colors, [rgb & 255, (rgb >> 8) & 255, rgb >> 16]));
      indices ??= new Uint8Array(length).fill(CLEAR);
      indices[i] = nearest.get(rgb) ?? 0;
    }
    before = pixels;
    return indices;
  };
}
