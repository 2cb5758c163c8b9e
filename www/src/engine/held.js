// A still of a board, with its marbles anywhere. Only the judge's engine has this view.

import { draw } from "./figures.js";
import { defaultProblem } from "./problems.js";

/** @typedef {{ board: string, red?: number[], blue?: number[], isDark: boolean, side: number }} Still `side` is the longer one, in CSS pixels. */

/** @type {(canvas: HTMLCanvasElement, still: Still) => Promise<void>} */
export async function paintHeld(canvas, { board, red, blue, isDark, side }) {
  const drawing = await draw(
    "held",
    { board, problem: defaultProblem(), lang: "" },
    { red: `${red}`, blue: `${blue}` },
  );
  const { x: cols, y: rows } = drawing.size(0);
  const cell = Math.floor(Math.min(side / Math.max(cols, rows), side / 5) * devicePixelRatio);
  [canvas.width, canvas.height] = [cols * cell, rows * cell];
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  drawing.paintBackdrop(0, pen, cell, isDark, { get: () => "" });
  drawing.paint(0, pen, 0);
  drawing.free();
}
