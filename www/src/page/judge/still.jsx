// A small picture of a board, or of a step of a recorded run.

import { useLayoutEffect, useRef } from "preact/hooks";
import { isDark } from "../preferences.js";

/**
 * @param {object} props
 * @param {() => import("../../engine/types.js").FigureHandle} props.draw make it with `useCallback`
 * @param {number} props.cell in CSS pixels
 * @param {string} props.label
 * @param {(cell: [row: number, col: number]) => void} [props.onPick]
 */
export function Still({ draw, cell, label, onPick }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const dark = isDark();
  useLayoutEffect(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (ref.current);
    const figure = draw();
    const { x: cols, y: rows } = figure.size(0);
    const pixels = Math.floor(cell * devicePixelRatio);
    canvas.width = cols * pixels;
    canvas.height = rows * pixels;
    canvas.style.width = `${cols * cell}px`;
    canvas.dataset.cols = `${cols}`;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    figure.paintBackdrop(0, pen, pixels, dark, "");
    figure.paint(0, pen, 0, 0, 0);
    figure.free();
  }, [draw, cell, dark]);

  /** @param {MouseEvent & { currentTarget: HTMLCanvasElement }} event */
  function pick({ offsetX, offsetY, currentTarget }) {
    const side = currentTarget.clientWidth / Number(currentTarget.dataset.cols);
    onPick?.([Math.floor(offsetY / side), Math.floor(offsetX / side)]);
  }
  return <canvas ref={ref} role="img" aria-label={label} onClick={pick} />;
}
