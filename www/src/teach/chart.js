// How many tilts each strategy simulates on this board.

import { h, setText } from "../dom.js";
import { grouped } from "../language.js";
import { STRATEGIES, traceInSlices } from "./tracer.js";

/** @import { Strategy, Trace } from "../types" */

/** @type {WeakMap<Element, { board: string, traces: Map<Strategy, Trace> }>} So that a change of strategy counts nothing again. */
const finished = new WeakMap();

/**
 * @param {import("../element/element.js").Context} context
 * @param {import("./strings.js").Words} words
 */
export function chart({ host, board, signal }, words) {
  const known = finished.get(host);
  const traces = known?.board === board ? known.traces : new Map();
  finished.set(host, { board, traces });

  const rows = STRATEGIES.map((strategy) => ({ strategy, count: 0, bar: h("i"), figure: h("b", {}, "…") }));
  const root = h(
    "div",
    { class: "chart" },
    ...rows.flatMap(({ strategy, bar, figure }) => [h("span", {}, words.names[strategy]), figure, bar]),
  );

  /** @type {(strategy: Strategy, count: number, suffix: string) => void} */
  function show(strategy, count, suffix) {
    const row = rows[STRATEGIES.indexOf(strategy)];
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
    for (const strategy of new Set([first, ...STRATEGIES])) {
      const onProgress = (/** @type {{ simulated: number }} */ { simulated }) =>
        show(strategy, simulated, "…");
      const trace = traces.get(strategy) ?? (await traceInSlices(board, { strategy, signal, onProgress }));
      traces.set(strategy, trace);
      show(strategy, trace.simulated, trace.status === "gave-up" ? "+" : "");
      if (strategy === first) onFirst(trace);
    }
  }
  return { root, count };
}
