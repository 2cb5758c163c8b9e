// The public calls that read, tilt and solve boards.

import * as wasm from "#bindings";
import { init } from "../engine.js";
import { asError, BoardError, guarded } from "../errors.js";
import { PROBLEMS, solveInSlices } from "../solver.js";
import { boardText, check, checkOptions, integer, oneOf, orNull, SLICE_RULES, string } from "./arguments.js";
import { quickLength } from "./quick.js";

/** @import * as Public from "../types" */

const DIRECTION = oneOf(["L", "R", "U", "D"]);
const PROBLEM = oneOf(PROBLEMS);
const SOLVE_RULES = { limit: orNull(integer(0)), maxStates: integer(1) };

/** @type {typeof Public.parse} */
export const parse = (text) => {
  check("text", text, string);
  return guarded(() => wasm.parse(boardText(text)));
};

/** @type {typeof Public.parseAll} */
export const parseAll = (text) => {
  check("text", text, string);
  return wasm
    .parseAll(boardText(text), "en")
    .map(({ board, stated, error }) =>
      board ? { board, stated } : { error: /** @type {BoardError} */ (asError(error)) },
    );
};

/** @type {typeof Public.tilt} */
export const tilt = (board, direction) => {
  check("direction", direction, DIRECTION);
  const { outcome, rows, slides } = guarded(() => wasm.tilt(boardText(board), direction));
  const isOver = outcome === "won" || outcome === "lost";
  return { outcome, rows, board: isOver ? null : wasm.parse(boardText({ rows })), slides };
};

/** @type {typeof Public.solve} */
export const solve = (board, options = {}) => {
  checkOptions(options, SOLVE_RULES);
  const search = guarded(() => new wasm.Search(boardText(board), options.limit, options.maxStates));
  try {
    while (!search.run());
    return search.solution();
  } finally {
    search.free();
  }
};

/** @type {typeof Public.solveAsync} */
export const solveAsync = async (board, options = {}) => {
  checkOptions(options, { ...SOLVE_RULES, ...SLICE_RULES });
  await init();
  return (await solveInSlices(boardText(board), options)).solution;
};

/** @type {typeof Public.answer} */
export const answer = (board, problem = 13460) => {
  check("problem", problem, PROBLEM);
  const text = boardText(board);
  const length = problem === 15644 ? undefined : quickLength(text, problem);
  if (length !== undefined) return `${problem === 13459 ? Number(length > 0) : length}`;

  const output = guarded(() => wasm.answer(text, problem));
  if (output !== undefined) return output;
  throw new BoardError({ code: "gave-up", message: "The board has too many positions to know the answer." });
};

/** @type {typeof Public.encode} */
export const encode = (board) => guarded(() => wasm.encode(boardText(board), "en"));
