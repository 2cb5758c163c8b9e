// Recording a program, and studying its runs.

import { record } from "../../runners/observe.js";

/** @import { Observer, Study, Walks } from "../../engine/types.js" */
/**
 * What the runs show. With no `walks` they are still being recorded.
 * @typedef {Partial<Walks> & { choose?: (names: string[]) => Observed }} Observed
 */

/** @type {Observed} */
export const UNRECORDED = { walks: [] };

/** @type {(study: Study, signal: AbortSignal) => Observed} The study lasts until the signal is aborted. */
export function observedIn(study, signal) {
  signal.addEventListener("abort", () => study.free());
  /** @param {string[]} names */
  function choose(names) {
    study.choose(names);
    return { ...study.walks(), choose };
  }
  return { ...study.walks(), choose };
}

/** @type {(observer: Observer, submission: import("../../engine/tools/session.js").Submission, signal: AbortSignal) => Promise<Observed>} */
export async function observe(observer, submission, signal) {
  try {
    const recorded = await record(submission, observer.requests(), signal);
    signal.throwIfAborted();
    return observedIn(observer.study(submission.source, recorded), signal);
  } catch {
    // The verdict stands without it.
    return UNRECORDED;
  } finally {
    observer.free();
  }
}
