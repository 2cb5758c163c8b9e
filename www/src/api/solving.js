// The public calls that read, tilt and solve boards.

import * as m from "#messages";
import { TextDocument } from "../engine/document.js";
import { BoardError } from "../engine/errors.js";
import { defaultProblem, problems } from "../engine/problems.js";
import { lendBriefly } from "../engine/slices.js";
import { solveAtOnce, solveInSlices } from "../engine/solver.js";
import { init } from "../engine/start.js";
import { readBoard } from "../engine/text.js";
import * as engine from "../engine/tools/api.js";
import { quickAnswer } from "../engine/tools/quick.js";
import { speaker } from "../i18n/index.js";
import { boardText, check, checkOptions, integer, oneOf, orNull, SLICE_RULES, string } from "./arguments.js";

/** @import { Board, BoardInput, Direction, Problem, SliceOptions, Solution, SolveOptions, Tilt } from "./types.js" */

const DIRECTION = oneOf(["L", "R", "U", "D"]);
const SOLVE_RULES = { limit: orNull(integer(0)), maxStates: integer(1) };
/** @type {import("./arguments.js").Rule | undefined} Asked of the engine once, since `answer` counts microseconds. */
let problemRule;

/**
 * The first board in the text. Throws a `BoardError` if that board is bad.
 * @param {string} text
 * @returns {Board}
 */
export function parse(text) {
  check("text", text, string);
  return engine.parse(boardText(text));
}

/**
 * Every board in the text, in order, each with the answer that the text states for it.
 * @param {string} text
 * @returns {({ board: Board, stated: number | null } | { error: BoardError })[]}
 */
export function parseAll(text) {
  check("text", text, string);
  return lendBriefly(
    () => new TextDocument(boardText(text)),
    (doc) =>
      Array.from({ length: doc.count }, (_, index) => {
        const entry = doc.entry(index, "");
        return "error" in entry
          ? { error: new BoardError(entry.error) }
          : { board: entry.board, stated: entry.stated?.count ?? null };
      }),
  );
}

/**
 * The one-line board code, which `parse` reads back.
 * @param {BoardInput} board
 * @returns {string}
 */
export function encode(board) {
  return readBoard(boardText(board));
}

/**
 * @param {BoardInput} board
 * @param {Direction} direction
 * @returns {Tilt}
 */
export function tilt(board, direction) {
  check("direction", direction, DIRECTION);
  const { outcome, rows, slides } = engine.tilt(encode(board), direction);
  const isOver = outcome === "won" || outcome === "lost";
  return { outcome, rows, board: isOver ? null : engine.parse(boardText({ rows })), slides };
}

/**
 * For L, R, U and D: what that tilt does, and the length of the shortest win that starts with it, with no limit.
 * Throws a `BoardError` ("gave-up") if it can't know.
 * @param {BoardInput} board
 * @returns {import("./types.js").Choice[]}
 */
export function choices(board) {
  const all = engine.choices(encode(board));
  if (all.length === 4) return all;
  throw new BoardError({ code: "gave-up", message: speaker("en")(m.errorNoAnswerFound) });
}

/**
 * The shortest win: of equally short ones, the first in L, R, U, D order.
 * @param {BoardInput} board
 * @param {SolveOptions} [options]
 * @returns {Solution}
 */
export function solve(board, options = {}) {
  checkOptions(options, SOLVE_RULES);
  return solveAtOnce(boardText(board), options);
}

/**
 * As `solve`, without blocking the page.
 * @param {BoardInput} board
 * @param {SolveOptions & SliceOptions<{ states: number }>} [options]
 * @returns {Promise<Solution>}
 */
export async function solveAsync(board, options = {}) {
  checkOptions(options, { ...SOLVE_RULES, ...SLICE_RULES });
  await init();
  return (await solveInSlices(encode(board), options)).solution;
}

/**
 * The judge's exact output, with no final newline. Throws a `BoardError` ("gave-up") if it can't know.
 * @param {BoardInput} board
 * @param {Problem} [problem] The default is 13460.
 * @returns {string}
 */
export function answer(board, problem) {
  const text = boardText(board);
  if (problem !== undefined) {
    problemRule ??= oneOf(problems());
    check("problem", problem, problemRule);
  }
  const number = problem ?? defaultProblem();
  const output = quickAnswer(text, number) ?? engine.answer(readBoard(text), number);
  if (output !== undefined) return `${output}`;
  throw new BoardError({ code: "gave-up", message: speaker("en")(m.errorNoAnswerFound) });
}
