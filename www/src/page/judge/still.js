import { isDark } from "../masthead/index.js";
import { loadJudge } from "./judging.js";

/** @type {(canvas: HTMLCanvasElement, still: Omit<import("../../engine/held.js").Still, "isDark">) => Promise<void>} */
export const paintStill = async (canvas, still) =>
  (await loadJudge()).paintHeld(canvas, { ...still, isDark: isDark() });
