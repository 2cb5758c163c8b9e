// The calls behind the npm package.

import * as wasm from "#bindings";
import { guarded } from "../errors.js";
import { inSlices, lend } from "../slices.js";
import { clipped } from "../text.js";

export { answer, choices, tilt } from "#bindings";

/** @param {string} text */
export const parse = (text) => guarded(() => wasm.parse(clipped(text)));

/**
 * The code of the board that came closest, and the length of its shortest win.
 * @param {{ rows: number, cols: number, tilts: number, seed?: number, maxLayouts?: number, signal?: AbortSignal, onProgress?: (progress: { tilts: number, layouts: number, budget: number }) => void }} options
 */
export const generate = ({
  rows,
  cols,
  tilts,
  seed = Math.floor(Math.random() * 2 ** 32),
  maxLayouts,
  signal,
  onProgress,
}) =>
  lend(
    () => new wasm.Generator(rows, cols, tilts, seed, maxLayouts),
    async (generator) => {
      const report = () =>
        onProgress?.({ tilts: generator.tilts(), layouts: generator.layouts(), budget: generator.budget() });
      await inSlices(() => generator.run(), signal, report);
      return { code: generator.board(), tilts: generator.tilts() };
    },
  );
