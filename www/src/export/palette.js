// The few colours that a GIF can have.

import { quantize } from "gifenc";

/** A shorter run of one colour may be part of a smoothed edge. */
const SHORTEST_FLAT_RUN = 4;
/** The share of a palette that flat areas may take. The rest is left for edges. */
const EXACT_SHARE = 0.72;

/** @param {number} pixel */
export const channels = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** @param {number[]} color As 0xRRGGBB. */
export const packed = ([red, green, blue]) => (red << 16) | (green << 8) | blue;

/** Counts the colours of sample pictures. */
export class ColorCensus {
  /** @type {Set<number>} */
  #distinct = new Set();
  /** @type {Map<number, number>} The most pixels that a colour has in flat areas of any one sample. */
  #flat = new Map();

  /** @param {Uint32Array} pixels */
  add(pixels) {
    const flat = new Map();
    for (let start = 0, end = 0; start < pixels.length; start = end) {
      const color = pixels[start];
      while (pixels[end] === color) end++;
      this.#distinct.add(color);
      const length = end - start;
      if (length >= SHORTEST_FLAT_RUN) flat.set(color, (flat.get(color) ?? 0) + length);
    }
    for (const [color, area] of flat) this.#flat.set(color, Math.max(area, this.#flat.get(color) ?? 0));
  }

  /**
   * Quantising would tint the flat areas, and turn a faint trail grey, so their colours go in exactly.
   * @param {number} count
   */
  choose(count) {
    const largest = [...this.#flat].sort((a, b) => b[1] - a[1]);
    const exact = largest.slice(0, count * EXACT_SHARE).map(([color]) => channels(color));
    const distinctBytes = new Uint8Array(Uint32Array.from(this.#distinct).buffer);
    return [...exact, ...quantize(distinctBytes, count - exact.length)];
  }
}
