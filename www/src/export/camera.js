// Paints a whole figure off screen.

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export function blankCanvas(width, height) {
  if (typeof OffscreenCanvas === "undefined")
    throw new Error("Making a GIF needs a canvas. Use toSvg outside a browser.");
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  // The two kinds of context have all the same drawing calls.
  return /** @type {CanvasRenderingContext2D} */ (/** @type {unknown} */ (context));
}

/**
 * @param {import("../engine/types.js").Drawing} drawing
 * @param {{ size: number, isDark: boolean }} options `size` is the longer side, in pixels
 */
export function camera(drawing, { size, isDark }) {
  const whole = drawing.figure().panels.length;
  const { x: cols, y: rows } = drawing.size(whole, 0);
  const cell = size / Math.max(rows, cols);
  const [width, height] = [cols, rows].map((cells) => Math.max(Math.round(cells * cell), 1));
  const [backdrop, frame] = [blankCanvas(width, height), blankCanvas(width, height)];
  drawing.paintBackdrop(whole, backdrop, cell, isDark, { get: () => "" });

  /** @param {number} time */
  function shoot(time) {
    frame.clearRect(0, 0, width, height);
    frame.drawImage(backdrop.canvas, 0, 0);
    drawing.paint(whole, frame, time, 0, 0);
    return frame;
  }
  return { width, height, shoot };
}
