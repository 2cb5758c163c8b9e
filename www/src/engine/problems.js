// What Rust knows of the four problems.

import * as wasm from "#bindings";

export { defaultProblem, problems } from "#bindings";

/**
 * The most tilts that a win may take.
 * @param {number} problem
 */
export const limitOf = (problem) => wasm.limitOf(problem) ?? Infinity;
