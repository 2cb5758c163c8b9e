import { init } from "../engine/start.js";
import * as engine from "../engine/tools/api.js";
import { checkOptions, integer, SLICE_RULES } from "./arguments.js";

const RULES = {
  rows: integer(3, 20),
  cols: integer(3, 20),
  tilts: integer(1),
  seed: integer(0),
  maxLayouts: integer(1),
  ...SLICE_RULES,
};

/**
 * Makes a board with one red, one blue and one hole whose shortest win takes exactly `tilts`.
 * @param {import("./types.js").GenerateOptions} [options]
 * @returns {Promise<import("./types.js").Generated>}
 */
export async function generate(options = {}) {
  checkOptions(options, RULES);
  const { rows = 10, cols = 10, tilts: wanted = 10 } = options;
  await init();
  const { code, tilts } = await engine.generate({ ...options, rows, cols, tilts: wanted });
  return { status: tilts === wanted ? "generated" : "gave-up", board: engine.parse(code), tilts };
}
