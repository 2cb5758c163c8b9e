// A small picture of a board.

import { drawMoves } from "../../engine/figures.js";
import { isDark } from "../preferences.js";

/** In CSS pixels. */
const CELL = 19;

/** @type {(canvas: HTMLCanvasElement, board: string) => void} */
export function paintStill(canvas, board) {
  const figure = drawMoves(board, {});
  const { x: cols, y: rows } = figure.size(0);
  const cell = Math.floor(CELL * devicePixelRatio);
  [canvas.width, canvas.height] = [cols * cell, rows * cell];
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  figure.paintBackdrop(0, pen, cell, isDark(), "");
  figure.paint(0, pen, 0, 0, 0);
  figure.free();
}
