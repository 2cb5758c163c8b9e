// mistake="…": the right run beside a run with that mistake.

import { directionOrders, mistakes } from "../../engine/catalogue.js";
import { draw } from "../../engine/lessons.js";
import { defaultProblem } from "../../engine/problems.js";
import styles from "../runs.inline.css";
import { showRuns } from "../runs.js";
import { choice, readLook, wholeNumber } from "../settings.js";

/** @type {(host: Element, t: import("../../i18n/index.js").Say) => { id: string, board: string }} */
function chosenMistake(host, t) {
  const all = mistakes(defaultProblem(), "");
  const ids = all.map(({ id }) => id);
  return all[ids.indexOf(choice(host, "mistake", ids, t))];
}

/** @type {import("../view.js").View} */
export default {
  styles: [styles],
  defaultBoard: (host, t) => chosenMistake(host, t).board,
  async show(context) {
    const { host, t } = context;
    const mistake = chosenMistake(host, t).id;
    const order = host.getAttribute("order") ? choice(host, "order", directionOrders(), t) : "";
    const variant = wholeNumber(host, "variant", t);
    const figure = await draw("mistake", context, { ...readLook(host), mistake, variant, order });
    // The first run is the right one, which starts from the board as it is.
    context.path = () => figure.caption(0, context.clock.current).moves;
    showRuns(context, figure);
  },
};
