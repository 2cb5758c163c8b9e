// A PNG with one numbered panel for each step.

import * as m from "#messages";
import { inSlices } from "../engine/slices.js";
import { DIRECTIONS } from "../words/names.js";
import { blankCanvas, camera } from "./camera.js";

/** Safari's canvases stop at 4096×4096. */
const LARGEST_SIDE = 4000;
const LARGEST_PANEL = 320;
/** As parts of a panel's longer side. */
const [GAP, LABEL] = [0.06, 0.14];

/**
 * @param {import("../engine/types.js").Drawing} drawing
 * @param {{ isDark: boolean, t: import("../words/index.js").Say } & import("../api/types.js").SliceOptions<{ done: number, total: number }>} options
 */
export async function encodeSheet(drawing, { isDark, t, signal, onProgress }) {
  const titles = [
    t(m.playerStart),
    ...drawing.figure().beats.map(({ move }) => (move ? t(DIRECTIONS[move]) : "")),
  ];
  const across = Math.ceil(Math.sqrt(titles.length));
  const size = Math.min(LARGEST_PANEL, Math.floor(LARGEST_SIDE / across / (1 + 2 * GAP + LABEL)));
  const [gap, label] = [GAP, LABEL].map((part) => Math.round(size * part));

  const { width, height, shoot } = camera(drawing, { size, isDark });
  const total = titles.length;
  const [pitchX, pitchY] = [Math.max(width, size / 2) + gap, height + label + gap];
  const sheet = blankCanvas(Math.min(across, total) * pitchX + gap, Math.ceil(total / across) * pitchY + gap);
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
}
