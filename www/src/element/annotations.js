// What only the full script lets an author add to any view: marks, names for the axes, and another skin.

import * as m from "#messages";
import { drawMovesInSkin } from "../engine/lessons.js";
import { readAxes, SKINS } from "../shared/attributes.js";
import { readMarks } from "../shared/marks.js";
import { attributeError, choice } from "./settings.js";

/**
 * Throws if an attribute is wrong.
 * @param {Element} host
 * @param {string} board
 * @param {import("../i18n/index.js").Say} t
 */
export function readAnnotations(host, board, t) {
  const value = host.getAttribute("axes");
  const axes = value ? readAxes(value) : undefined;
  if (value && !axes)
    throw attributeError(t(m.errorAttribute, { name: "axes", value, wanted: "y,x / x,y / r,c" }), "axes");
  const [skin, marks] = [choice(host, "skin", SKINS, t), marksOf(host, board, t)];
  return {
    axes,
    /** @type {typeof import("../engine/figures.js").drawMoves} Only this script's engine can paint over a figure. */
    drawMoves: (subject, moves, look) => drawMovesInSkin(subject, moves, { ...look, skin }),
    /** @type {(figure: import("../engine/types.js").FigureHandle, panel: number, pen: CanvasRenderingContext2D, time: number) => void} */
    paint: (figure, panel, pen, time) => figure.paintAnnotations(panel, pen, time, { marks, axes }),
    /** @param {number} last the view's last step */
    warnings: (last) =>
      marks.flatMap(({ step = 0, ...mark }, i) =>
        step > last ? t(m.errorMarkStep, { number: i + 1, mark: JSON.stringify(mark), step, last }) : [],
      ),
  };
}

/** @type {(host: Element, board: string, t: import("../i18n/index.js").Say) => ReturnType<typeof readMarks>} */
function marksOf(host, board, t) {
  try {
    return readMarks(host.getAttribute("marks") ?? "", board, t);
  } catch (error) {
    throw attributeError(/** @type {Error} */ (error).message, "marks");
  }
}
