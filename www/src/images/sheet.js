// A PNG with one numbered panel for each step.

import { STRINGS } from "../element/strings.js";
import { inSlices } from "../slices.js";
import { blankCanvas, withCamera } from "./camera.js";

/** Safari's canvases stop at 4096×4096. */
const LARGEST_SIDE = 4000;
const LARGEST_PANEL = 320;
/** As parts of a panel's longer side. */
const [GAP, LABEL] = [0.06, 0.14];

/**
 * @param {string} board
 * @param {{ moves: string, isDark: boolean, lang: import("../language.js").Lang } & import("../types").SliceOptions<{ done: number, total: number }>} options
 */
export function encodeSheet(board, { moves, isDark, lang, signal, onProgress }) {
  const across = Math.ceil(Math.sqrt(moves.length + 1));
  const size = Math.min(LARGEST_PANEL, Math.floor(LARGEST_SIDE / across / (1 + 2 * GAP + LABEL)));
  const [gap, label] = [GAP, LABEL].map((part) => Math.round(size * part));

  return withCamera(board, { moves, size, isDark }, async ({ replay, width, height, shoot }) => {
    const t = STRINGS[lang];
    const titles = [t.start, ...replay.tilts().map(({ move }) => t.directions[move])];
    const total = titles.length;
    const [pitchX, pitchY] = [Math.max(width, size / 2) + gap, height + label + gap];
    const sheet = blankCanvas(
      Math.min(across, total) * pitchX + gap,
      Math.ceil(total / across) * pitchY + gap,
    );
    sheet.fillStyle = isDark ? "#151c23" : "#fff";
    sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
    sheet.fillStyle = isDark ? "#e7edf2" : "#1d2730";
    sheet.font = `700 ${label * 0.55}px system-ui, sans-serif`;

    let done = 0;
    const addPanel = () => {
      const [x, y] = [gap + (done % across) * pitchX, gap + Math.floor(done / across) * pitchY];
      sheet.fillText(`${done} · ${titles[done]}`, x, y + label * 0.7);
      sheet.drawImage(shoot(done).canvas, x, y + label);
      return ++done === total;
    };
    await inSlices(addPanel, signal, () => onProgress?.({ done, total }));
    return /** @type {OffscreenCanvas} */ (/** @type {unknown} */ (sheet.canvas)).convertToBlob();
  });
}
