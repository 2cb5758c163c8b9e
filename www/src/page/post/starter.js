// The figures that most posts about a board begin with.

import { rowsOf } from "../../engine/document.js";
import { solveInSlices } from "../../engine/solver.js";
import { collisionOrLoss } from "../../engine/tools/images.js";

/** @import { ImageOptions } from "../../api/types.js" */

/** @type {(board: string, shared: ImageOptions, signal: AbortSignal) => Promise<import("../embed/figure.js").Figure[]>} */
export async function firstFigures(board, shared, signal) {
  const { solution } = await solveInSlices(board, { signal });
  const moves = collisionOrLoss(board, solution.moves ?? "");
  const hasGraph = /^(RB|BR)$/.test(rowsOf(board).join("").replace(/[^RB]/g, ""));
  /** @type {(ImageOptions | false)[]} */
  const all = [
    { mode: "play", layout: "still", bare: true },
    solution.status !== "gave-up" && { mode: "watch", layout: "animation" },
    moves !== undefined && { mode: "cells", layout: "animation", moves },
    hasGraph && { mode: "graph", layout: "still" },
  ];
  return all.flatMap((options) => (options ? [{ board, options: { ...shared, ...options } }] : []));
}
