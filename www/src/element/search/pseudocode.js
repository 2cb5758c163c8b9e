// Each strategy in a few lines, with the one that decided the current tilt lit.

import { h } from "../../shared/dom.js";
import { wordsFor } from "../../shared/strategies.js";

/** @import { Ending, Strategy } from "../../engine/types.js" */

/** @type {Record<Strategy, Ending[][]>} For each line of the listing, the endings that light it. */
const LIGHTS = {
  bfs: [[], [], ["lost"], ["won"], ["seen", "still"], [], ["too-deep"], ["open"]],
  dfs: [[], ["lost"], ["won"], ["still"], ["no-better"], ["too-deep"], ["open"]],
  "brute-force": [[], [], [], ["open"], ["lost"], ["won"], ["too-deep"]],
};

/**
 * @param {Strategy} strategy
 * @param {number} limit
 * @param {string} order
 * @param {import("../../i18n/index.js").Say} t
 */
export function pseudocode(strategy, limit, order, t) {
  const lights = LIGHTS[strategy];
  const lines = t(wordsFor(strategy).code, { limit })
    .replace("LRUD", order || "LRUD")
    .split("\n")
    .map((line, i) => h("div", { hidden: limit === Infinity && lights[i].includes("too-deep") }, line));

  /** @param {Ending | undefined} ending */
  const light = (ending) => {
    for (const [i, line] of lines.entries())
      line.setAttribute("aria-current", `${lights[i].some((lit) => lit === ending)}`);
  };
  return { root: h("div", { class: "code" }, ...lines), light };
}
