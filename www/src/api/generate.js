import { Generator } from "#bindings";
import { init } from "../engine.js";
import { guarded } from "../errors.js";
import { inSlices } from "../slices.js";
import { checkOptions, integer, SLICE_RULES } from "./arguments.js";
import { parse } from "./solving.js";

const RULES = {
  rows: integer(3, 20),
  cols: integer(3, 20),
  tilts: integer(1),
  seed: integer(0),
  maxLayouts: integer(1),
  ...SLICE_RULES,
};

/** @type {typeof import("../types").generate} */
export const generate = async (options = {}) => {
  checkOptions(options, RULES);
  const {
    rows = 10,
    cols = 10,
    tilts = 10,
    seed = Math.floor(Math.random() * 2 ** 32),
    maxLayouts,
    signal,
    onProgress,
  } = options;
  await init();
  const generator = guarded(() => new Generator(rows, cols, tilts, seed, maxLayouts));
  try {
    const report = () =>
      onProgress?.({ tilts: generator.tilts(), layouts: generator.layouts(), budget: generator.budget() });
    await inSlices(() => generator.run(), signal, report);
    const reached = generator.tilts();
    return {
      status: reached === tilts ? "generated" : "gave-up",
      board: parse(generator.board()),
      tilts: reached,
    };
  } finally {
    generator.free();
  }
};
