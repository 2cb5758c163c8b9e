// mode="tilt": why the leading marble must move first.

import { draw } from "../../engine/figures.js";
import { compare } from "./compare.js";
import styles from "./lessons.shadow.css";

/** @type {import("./index.js").View} */
export const slowTiltView = {
  styles,
  defaultBoard: () => "me1-4x9-3B2R-wwwwwOw",
  async show(context) {
    const moves = context.moves || (await context.solve(context.signal)).solution.moves;
    compare(context, await draw("tilt", context, { moves }));
  },
};
