// boards="…": several boards together, or a sketch.

import { drawTogether } from "../../engine/lessons.js";
import styles from "../runs.inline.css";
import { showRuns } from "../runs.js";

/** @type {import("../view.js").View} */
export default {
  styles: [styles],
  show: async (context) => showRuns(context, await drawTogether(context)),
};
