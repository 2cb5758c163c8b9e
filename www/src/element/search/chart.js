// How many tilts each strategy simulates on this board.

import { strategies } from "../../engine/catalogue.js";
import { traceInSlices } from "../../engine/lessons.js";
import { grouped } from "../../i18n/index.js";
import { h, setText } from "../../shared/dom.js";
import { wordsFor } from "../../shared/strategies.js";

/** @import { Strategy, Trace } from "../../engine/types.js" */

/** @type {WeakMap<Element, { subject: string, traces: Map<Strategy, Trace> }>} So that a change of strategy counts nothing again. */
const finished = new WeakMap();

/**
 * @param {import("../context.js").Context} context
 * @param {string} order
 * @param {(strategy: Strategy) => number} limits
 */
export function chart({ host, board, signal, t }, order, limits) {
  const all = strategies();
  const [known, subject] = [finished.get(host), [board, order, ...all.map(limits)].join()];
  /** @type {Map<Strategy, Trace>} */
  const traces = known?.subject === subject ? known.traces : new Map();
  finished.set(host, { subject, traces });
  const rows = all.map((strategy) => ({ strategy, count: 0, bar: h("i"), figure: h("b", {}, "…") }));
  const root = h(
    "div",
    { class: "chart" },
    ...rows.map(({ strategy, bar, figure }) => h("div", {}, `${t(wordsFor(strategy).name)} `, figure, bar)),
  );

  /** @type {(strategy: Strategy, count: number, suffix: string) => void} */
  function show(strategy, count, suffix) {
    const row = rows[all.indexOf(strategy)];
    row.count = count;
    setText(row.figure, grouped(count) + suffix);
    const most = Math.max(...rows.map((row) => row.count), 1);
    for (const { bar, count } of rows) bar.style.width = `${(100 * count) / most}%`;
  }

  /**
   * Runs the three in turn, starting with `first`.
   * @param {Strategy} first
   * @param {(trace: Trace) => void} onFirst
   */
  async function count(first, onFirst) {
    for (const [strategy, trace] of traces) show(strategy, trace.simulated, "");
    for (const strategy of new Set([first, ...all])) {
      const onProgress = (/** @type {{ simulated: number }} */ { simulated }) =>
        show(strategy, simulated, "…");
      const trace =
        traces.get(strategy) ??
        (await traceInSlices(board, { strategy, order, limit: limits(strategy), signal, onProgress }));
      traces.set(strategy, trace);
      show(strategy, trace.simulated, trace.status === "gave-up" ? "+" : "");
      if (strategy === first) onFirst(trace);
    }
  }
  return { root, count };
}
