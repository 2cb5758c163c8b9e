// Having Rust draw a sequence of moves. Whoever gets a figure must free it.

import * as wasm from "#bindings";
import { guarded } from "./errors.js";

export { colorNames } from "#bindings";

/** @typedef {{ board: string, problem: number, lang: string }} Subject */

/** @type {(subject: Subject, moves: string, options: { coordinates: boolean, order: string, route: wasm.Route }) => wasm.FigureHandle} */
export const drawMoves = ({ board, problem, lang }, moves, { coordinates, order, route }) =>
  guarded(() => wasm.drawMoves(board, problem, lang, moves, coordinates, order, route));
