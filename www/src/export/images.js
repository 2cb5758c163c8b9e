// The public calls that make pictures.

import * as m from "#messages";
import { checkOptions, integer, oneOf, SLICE_RULES } from "../api/arguments.js";
import { encode } from "../api/solving.js";
import { BoardError } from "../engine/errors.js";
import { drawMoves } from "../engine/figures.js";
import { checkImageLength, renderSvg } from "../engine/package.js";
import { defaultProblem } from "../engine/problems.js";
import { lend, lendBriefly } from "../engine/slices.js";
import { solveAtOnce, solveInSlices } from "../engine/solver.js";
import { init } from "../engine/start.js";
import { speaker } from "../words/index.js";
import { encodeGif } from "./gif.js";

/** @import { BoardInput, ImageOptions, SliceOptions, Solution } from "../api/types.js" */

/** The longer side, in pixels. */
export const IMAGE_SIZE = 480;

/** @type {Record<string, import("../api/arguments.js").Rule>} */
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
 * The moves that an image shows by default.
 * @param {Solution} solution
 */
export function movesOf({ status, moves }, t = speaker("en")) {
  if (status !== "gave-up") return moves ?? "";
  throw new BoardError({ code: "gave-up", message: t(m.errorNoMovesFound) });
}

/** @type {(board: string, moves: string) => import("../engine/types.js").Drawing} */
function drawing(board, moves) {
  checkImageLength(moves.length, "");
  return drawMoves({ board, problem: defaultProblem(), lang: "" }, { moves });
}

/**
 * A looping SVG that plays inside `<img>`. A board with no win gives a still picture.
 * @param {BoardInput} board
 * @param {ImageOptions} [options]
 * @returns {string}
 */
export function toSvg(board, options = {}) {
  checkOptions(options, RULES);
  const code = encode(board);
  const { moves = movesOf(solveAtOnce(code, {})), size = IMAGE_SIZE, theme, speed = 1 } = options;
  return lendBriefly(
    () => drawing(code, moves),
    (drawn) => renderSvg(drawn, size, theme === "dark", speed),
  );
}

/**
 * A looping GIF. It needs a canvas, so it works in browsers only.
 * @param {BoardInput} board
 * @param {ImageOptions & SliceOptions<{ done: number, total: number }>} [options]
 * @returns {Promise<Uint8Array>}
 */
export async function toGif(board, options = {}) {
  checkOptions(options, { ...RULES, ...SLICE_RULES });
  await init();
  const code = encode(board);
  const { size = IMAGE_SIZE, theme, speed = 1, signal, onProgress } = options;
  const moves = options.moves ?? movesOf((await solveInSlices(code, { signal })).solution);
  return lend(
    () => drawing(code, moves),
    (drawn) => encodeGif(drawn, { size, isDark: theme === "dark", speed, signal, onProgress }),
  );
}
