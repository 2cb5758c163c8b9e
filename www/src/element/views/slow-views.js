// mode="cells": one tilt, a cell at a time. mode="tilt": why the leading marble must move first.

import { draw } from "../../engine/figures.js";
import { readLook } from "../settings.js";
import { lesson } from "./lesson.js";
import styles from "./lesson.shadow.css";

/** @type {(name: string, board: string) => import("./index.js").View} */
const slowView = (name, board) => ({
  styles: [styles],
  defaultBoard: () => board,
  async show(context) {
    const moves = context.moves || (await context.solve(context.signal)).solution.moves;
    lesson(context, await draw(name, context, { moves, ...readLook(context.host) }));
  },
});

export const cellsView = slowView("cells", "me1-3x8-O1R2B");
export const slowTiltView = slowView("tilt", "me1-4x9-3B2R-wwwwwOw");
