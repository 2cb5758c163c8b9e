// mistake="…": the right run beside a run with that mistake.

import { mistakes } from "../../engine/catalogue.js";
import { draw } from "../../engine/lessons.js";
import { defaultProblem } from "../../engine/problems.js";
import styles from "../runs.inline.css";
import { showRuns } from "../runs.js";

/** @type {import("../view.js").View} */
export default {
  styles: [styles],
  defaultBoard: ({ mistake }) => mistakes(defaultProblem(), "").find(({ id }) => id === mistake)?.board ?? "",
  async show(context) {
    const figure = await draw("mistake", context);
    // The first run is the right one, which starts from the board as it is.
    context.path = () => figure.caption(0, context.clock.current).moves;
    showRuns(context, figure);
  },
};
