// The statement, a problem package and a class's grades. Only the judge's own script has the engine for them.

import * as wasm from "#bindings";
import { inSlices, lend } from "./slices.js";

/**
 * @typedef {wasm.Grade} Grade
 * @typedef {wasm.Statement} Statement
 */

/** @type {typeof wasm.statement} */
export const statement = (rung, lang) => wasm.statement(rung, lang);

/** @type {typeof wasm.unjudged} */
export const unjudged = (file, language, remark, lang) => wasm.unjudged(file, language, remark, lang);

/** @type {(grades: Grade[], lang: string) => Uint8Array<ArrayBuffer>} */
export const csv = (grades, lang) => Uint8Array.from(wasm.csv(grades, lang));

/** @param {{ problem: number, seed: number, isFlat: boolean, lang: string }} order */
export const packageFiles = ({ problem, seed, isFlat, lang }) =>
  lend(
    () => new wasm.Packer(problem, seed, isFlat, lang),
    (packer) => inSlices(() => packer.run()),
  );
