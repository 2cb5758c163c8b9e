// Having a Python program traced on its counterexample.

import { trace as tracePython } from "../../runners/python/index.js";
import { showTracing } from "../actions.js";
import { state } from "../state.js";

/**
 * @typedef {object} Tracing
 * @property {string} board the counterexample's code
 * @property {string[]} [chosen] the variables that the learner has named as the marbles
 * @property {import("../../runners/python/index.js").Trace} [trace] absent until it is ready
 * @property {boolean} [hasFailed]
 * @property {number} step
 */

let cancel = new AbortController();

export function closeTrace() {
  cancel.abort();
  showTracing(undefined);
}

/** @param {string[]} [chosen] */
export async function openTrace(chosen) {
  const { submission, tracerInput, report } = state.judging ?? {};
  const board = report?.(state.lang)?.counterexample?.code;
  if (!submission || !board) return;
  cancel.abort();
  cancel = new AbortController();
  const [{ signal }, waiting] = [cancel, { board, chosen, step: 0 }];
  showTracing(waiting);
  const traced = tracePython(submission.source, tracerInput?.() ?? "", chosen, signal);
  const trace = await traced.catch(() => undefined);
  // An edit or another run closes it.
  if (state.tracing !== waiting) return;
  // The lines that only read the board are seldom the point.
  const first = trace?.steps.findIndex(({ marbles }) => marbles.every(Boolean)) ?? 0;
  showTracing({ ...waiting, trace, hasFailed: !trace, step: Math.max(first, 0) });
}
