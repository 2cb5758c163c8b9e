// Having Rust draw a view's figure. Whoever gets the drawing must free it.

import { Sketch } from "#bindings";
import { inSlices, lend, lendBriefly, oneSlice } from "./slices.js";

/** @import { Drawing } from "./types.js" */
/** @typedef {{ board: string, problem: number, lang: string }} Subject */
/** @typedef {Record<string, string | number | null | undefined>} Options `moves`, and those of the view */

/** @type {(view: string, subject: Subject, options: Options) => () => Sketch} */
const sketcher =
  (view, { board, problem, lang }, options) =>
  () =>
    new Sketch(view, board, problem, { get: (name) => `${(name === "lang" ? lang : options[name]) ?? ""}` });

/** @type {(view: string, subject: Subject & { signal?: AbortSignal }, options?: Options) => Promise<Drawing>} */
export const draw = (view, subject, options = {}) =>
  lend(sketcher(view, subject, options), (sketch) => {
    const work = () => sketch.run();
    return oneSlice(work) ?? inSlices(work, subject.signal);
  });

/**
 * A sequence of moves needs no search, so there is nothing to wait for.
 * @type {(subject: Subject, options: Options) => Drawing}
 */
export const drawMoves = (subject, options) =>
  lendBriefly(sketcher("moves", subject, options), (sketch) => /** @type {Drawing} */ (sketch.run()));
