// mistake="…": the right run beside a run with that mistake.

import { draw } from "../../engine/figures.js";
import { directionOrders, mistakes } from "../../engine/lessons.js";
import { defaultProblem } from "../../engine/problems.js";
import { choice, readLook } from "../settings.js";
import { lesson } from "./lesson.js";
import styles from "./lesson.shadow.css";

/** @type {(host: Element, t: import("../../words/index.js").Say) => { id: string, board: string }} */
function chosenMistake(host, t) {
  const all = mistakes(defaultProblem(), "");
  const ids = all.map(({ id }) => id);
  return all[ids.indexOf(choice(host, "mistake", ids, t))];
}

/** @type {import("./index.js").View} */
export const mistakeView = {
  styles: [styles],
  defaultBoard: (host, t) => chosenMistake(host, t).board,
  async show(context) {
    const { host, t } = context;
    const mistake = chosenMistake(host, t).id;
    const order = host.getAttribute("order") && choice(host, "order", directionOrders(), t);
    lesson(context, await draw("mistake", context, { ...readLook(host), mistake, order }));
  },
};
