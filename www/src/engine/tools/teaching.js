// The statement, a problem package and a class's grades.

import * as wasm from "#bindings";
import { runJob } from "../slices.js";

export { score, statement, unjudged } from "#bindings";

/** @type {(grades: wasm.Grade[], lang: string) => Uint8Array<ArrayBuffer>} */
export const csv = (grades, lang) => Uint8Array.from(wasm.csv(grades, lang));

/** @param {{ problem: number, seed: number, isFlat: boolean, lang: string }} options */
export const packageFiles = ({ problem, seed, isFlat, lang }) =>
  runJob(() => wasm.packageFiles(problem, seed, isFlat, lang));
