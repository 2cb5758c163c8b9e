// Paints a replay off screen, for export.

import { Replay } from "#bindings";
import { guarded } from "../errors.js";

/** @typedef {{ moves: string, size: number, isDark: boolean }} Shot */

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export function blankCanvas(width, height) {
  if (typeof OffscreenCanvas === "undefined")
    throw new Error("Making a GIF needs a canvas. Use toSvg outside a browser.");
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  // The two kinds of context have all the same drawing calls.
  return /** @type {CanvasRenderingContext2D} */ (/** @type {unknown} */ (context));
}

/**
 * Lends `use` a camera on the board, and frees it afterwards.
 * @template T
 * @param {string} board
 * @param {Shot} shot
 * @param {(camera: ReturnType<typeof createCamera>) => Promise<T>} use
 */
export async function withCamera(board, shot, use) {
  const replay = guarded(() => new Replay(board, shot.moves));
  try {
    return await use(createCamera(replay, shot));
  } finally {
    replay.free();
  }
}

/**
 * @param {Replay} replay
 * @param {Shot} shot
 */
function createCamera(replay, { size, isDark }) {
  const rows = replay.rows(0);
  const cell = size / Math.max(rows.length, rows[0].length);
  const [width, height] = [rows[0].length, rows.length].map((cells) => Math.max(Math.round(cells * cell), 1));
  const [backdrop, frame] = [blankCanvas(width, height), blankCanvas(width, height)];
  replay.paintBackdrop(backdrop, cell, isDark, "");

  /** @param {number} time */
  function shoot(time) {
    frame.clearRect(0, 0, width, height);
    frame.drawImage(backdrop.canvas, 0, 0);
    replay.paint(frame, time, true);
    return frame;
  }
  return { replay, width, height, shoot };
}
