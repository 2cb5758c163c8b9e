// The public calls that make pictures.

import * as wasm from "#bindings";
import { init } from "../engine.js";
import { BoardError, guarded } from "../errors.js";
import { encodeGif } from "../images/gif.js";
import { boardText, checkOptions, integer, oneOf, SLICE_RULES } from "./arguments.js";
import { solve, solveAsync } from "./solving.js";

/** @import * as Public from "../types" */

const MOST_TILTS = 1000;

/** @type {Record<string, import("./arguments.js").Rule>} */
const RULES = {
  moves: {
    wanted: "the letters L, R, U and D",
    accepts: (value) => typeof value === "string" && /^[LRUD]*$/.test(value),
  },
  size: integer(64, 2048),
  theme: oneOf(["light", "dark"]),
  speed: {
    wanted: "a number from 0.1 to 10",
    accepts: (value) => typeof value === "number" && value >= 0.1 && value <= 10,
  },
};

/**
 * @param {Public.ImageOptions} options
 * @param {Public.Solution} [solution] needed unless the options give moves
 */
function settle({ moves, size = 480, theme, speed = 1 }, solution) {
  if (solution?.status === "gave-up") {
    throw new BoardError({ code: "gave-up", message: "The board has too many positions to find its moves." });
  }
  const shown = moves ?? solution?.moves ?? "";
  if (shown.length > MOST_TILTS)
    throw new RangeError(`An image holds up to ${MOST_TILTS} tilts, and this one has ${shown.length}.`);
  return { moves: shown, size, isDark: theme === "dark", speed };
}

/** @type {typeof Public.toSvg} */
export const toSvg = (board, options = {}) => {
  checkOptions(options, RULES);
  const { moves, size, isDark, speed } = settle(
    options,
    options.moves === undefined ? solve(board) : undefined,
  );
  return guarded(() => wasm.toSvg(boardText(board), moves, size, isDark, speed));
};

/** @type {typeof Public.toGif} */
export const toGif = async (board, options = {}) => {
  checkOptions(options, { ...RULES, ...SLICE_RULES });
  await init();
  const { signal, onProgress } = options;
  const solution = options.moves === undefined ? await solveAsync(board, { signal }) : undefined;
  return encodeGif(boardText(board), { ...settle(options, solution), signal, onProgress });
};
