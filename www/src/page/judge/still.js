// A still of a board, with its marbles wherever a program holds them.

import { draw } from "../../engine/lessons.js";
import { defaultProblem } from "../../engine/problems.js";
import { isDark } from "../masthead/index.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{ board: string, red?: number[], blue?: number[], side: number }} still `side` is the longer one, in CSS pixels.
 */
export async function paintStill(canvas, { board, red = [], blue = [], side }) {
  const figure = await draw("held", { board, problem: defaultProblem(), lang: "" }, { red, blue });
  const { x: cols, y: rows } = figure.size(0);
  const cell = Math.floor(Math.min(side / Math.max(cols, rows), side / 5) * devicePixelRatio);
  [canvas.width, canvas.height] = [cols * cell, rows * cell];
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  figure.paintBackdrop(0, pen, cell, isDark(), "");
  figure.paint(0, pen, 0, 0, 0);
  figure.free();
}
