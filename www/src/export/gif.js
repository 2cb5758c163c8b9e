// A looping GIF. Each frame paints and holds only the patch that changed, which keeps it quick and small.

import { nearestColorIndex } from "gifenc";
import { GifWriter } from "omggif";
import { inSlices } from "../engine/slices.js";
import { blankCanvas, paintBackdrop } from "./canvas.js";
import { ColorCensus, channels, packed } from "./palette.js";

/** In hundredths of a second, as a GIF counts. Browsers slow down a frame that is shorter than the shortest. */
const [USUAL_DELAY, SHORTEST_DELAY, LONGEST_DELAY] = [8, 2, 65535];
/** Fewer colours pack better. A single picture can afford more. */
const COLORS = { animation: 31, picture: 255 };
/** GIF's disposal method that draws the next frame over this one. */
const KEEP = 1;
const MOST_SAMPLES = 8;

/** @import { ImageHandle } from "../engine/types.js" */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */
/** @typedef {Box & { pixels: Uint32Array }} Shot */
/** @typedef {Box & { indices: Uint8Array }} Patch */

/**
 * @param {ImageHandle} image
 * @param {import("./canvas.js").Slicing} options
 */
export async function encodeGif(image, { signal, onProgress }) {
  const backdrop = await paintBackdrop(image, { density: 1, signal });
  const { beats } = image.info();
  const clear = beats.length ? COLORS.animation : COLORS.picture;
  const colorDepth = Math.ceil(Math.log2(clear + 1));
  const colors = await chooseColors(camera(image, backdrop), beats.length, clear, signal);
  const palette = Array.from({ length: 2 ** colorDepth }, (_, i) => packed(colors[i] ?? [0, 0, 0]));
  const [shoot, changes] = [camera(image, backdrop), changeFinder(colors, clear, backdrop.canvas)];

  /** @type {number[]} */
  const bytes = [];
  const { width, height } = backdrop.canvas;
  const gif = new GifWriter(bytes, width, height, { palette, loop: 0 });
  /** @type {(Patch & { delay: number })[]} Held back, since a frame with no change only adds to the delay. */
  const held = [];
  const flush = () => {
    for (const { indices, left, top, width, height, delay } of held.splice(0)) {
      const options = { delay: Math.min(delay, LONGEST_DELAY), transparent: clear, disposal: KEEP };
      gif.addFrame(left, top, width, height, indices, options);
    }
  };

  const frames = planFrames(image, image.speed());
  let done = 0;
  const addFrame = () => {
    const { time, delay } = frames[done++];
    const shot = shoot(time);
    const patch = shot && changes(shot);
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
  gif.end();
  return Uint8Array.from(bytes);
}

/** @type {(image: ImageHandle, speed: number) => { time: number, delay: number }[]} */
function planFrames(image, speed) {
  const { beats, rests, poster } = image.info();
  const [before, after] = rests;
  const moving = beats.flatMap(({ seconds }, step) => {
    const count = Math.ceil((seconds * 100) / speed / (USUAL_DELAY + 0.5));
    const at = (/** @type {number} */ i) => step + i / count;
    const frames = [];
    for (let i = 0, next = 0; i < count; i = next) {
      // A frame in which the board tips is six times as large as the others, so those come half as often.
      const tips = i + 2 <= count && [i, i + 1].every((it) => !image.hasSameScenery(at(it), at(it + 1)));
      next = i + (tips ? 2 : 1);
      frames.push({ time: at(next), seconds: (seconds * (next - i)) / count });
    }
    return frames;
  });
  const all = [{ time: 0, seconds: before }, ...moving, { time: beats.length, seconds: after }];
  // A GIF that is paused shows its first frame, so the loop starts at the one that makes its point.
  all.push(...all.splice(0, poster > 0 ? all.findLastIndex(({ time }) => time <= poster) : 0));
  // What rounding takes from one frame goes to the next, so that the whole keeps its length.
  let owed = 0;
  return all.flatMap(({ time, seconds }) => {
    owed += (seconds * 100) / speed;
    const delay = Math.floor(owed);
    if (delay < SHORTEST_DELAY) return [];
    owed -= delay;
    return [{ time, delay }];
  });
}

/**
 * Makes a function that gives the part of the picture that may differ from the last that it gave.
 * @type {(image: ImageHandle, backdrop: CanvasRenderingContext2D) => (time: number) => Shot | undefined}
 */
function camera(image, { canvas }) {
  const [scenery, frame] = [0, 1].map(() => blankCanvas(canvas.width, canvas.height));
  let last = -1;
  return (time) => {
    let edges = [0, 0, canvas.width, canvas.height];
    if (last >= 0 && image.hasSameScenery(last, time)) {
      edges = [...image.changed(last, time)];
    } else {
      scenery.drawImage(canvas, 0, 0);
      image.paintScenery(scenery, time);
    }
    last = time;
    const [left, top] = edges.map((edge) => Math.max(Math.floor(edge), 0));
    const width = Math.min(Math.ceil(edges[2]), canvas.width) - left;
    const height = Math.min(Math.ceil(edges[3]), canvas.height) - top;
    if (width <= 0 || height <= 0) return undefined;
    frame.drawImage(scenery.canvas, left, top, width, height, left, top, width, height);
    image.paintMarbles(frame, time);
    return {
      left,
      top,
      width,
      height,
      pixels: new Uint32Array(frame.getImageData(left, top, width, height).data.buffer),
    };
  };
}

/**
 * From the rests after some of the steps, the last among them, and from the first tilt, which shows the walls' sides.
 * @type {(shoot: ReturnType<typeof camera>, beats: number, count: number, signal?: AbortSignal) => Promise<number[][]>}
 */
async function chooseColors(shoot, beats, count, signal) {
  const [census, stride] = [new ColorCensus(), 2 * Math.ceil((beats + 1) / 2 / MOST_SAMPLES)];
  let time = beats;
  const sample = () => {
    census.add(shoot(time)?.pixels ?? new Uint32Array());
    time -= stride;
    return time < 0;
  };
  await inSlices(sample, signal);
  if (beats > 0) census.add(shoot(0.5)?.pixels ?? new Uint32Array());
  return census.choose(count);
}

/**
 * Makes a function that gives the smallest patch that brings the GIF up to date with a shot, if any.
 * @type {(colors: number[][], clear: number, size: { width: number, height: number }) => (shot: Shot) => Patch | undefined}
 */
function changeFinder(colors, clear, size) {
  /** @type {Map<number, number>} */
  const nearest = new Map();
  const painted = new Uint32Array(size.width * size.height);
  const shown = new Uint8Array(painted.length).fill(clear);

  return (shot) => {
    const { pixels } = shot;
    const changed = new Uint8Array(pixels.length).fill(clear);
    let [left, top, right, bottom] = [shot.width, shot.height, 0, 0];
    let [color, index] = [0, 0];
    for (let y = 0, i = 0; y < shot.height; y++) {
      for (let x = 0, at = (shot.top + y) * size.width + shot.left; x < shot.width; x++, i++, at++) {
        if (pixels[i] === painted[at]) continue;
        painted[at] = pixels[i];
        if (pixels[i] !== color) {
          color = pixels[i];
          index = nearest.get(color & 0xffffff) ?? nearestColorIndex(colors, channels(color));
          nearest.set(color & 0xffffff, index);
        }
        if (index === shown[at]) continue;
        shown[at] = changed[i] = index;
        left = Math.min(left, x);
        right = Math.max(right, x + 1);
        top = Math.min(top, y);
        bottom = y + 1;
      }
    }
    if (left >= right) return undefined;
    const [width, height] = [right - left, bottom - top];
    const indices = new Uint8Array(width * height);
    for (let y = top; y < bottom; y++)
      indices.set(changed.subarray(y * shot.width + left, y * shot.width + right), (y - top) * width);
    return { indices, left: shot.left + left, top: shot.top + top, width, height };
  };
}
