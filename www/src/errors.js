/** @import { Fault } from "./internal" */

export class BoardError extends Error {
  name = "BoardError";

  /** @param {Fault} fault */
  constructor({ code, message, line, column }) {
    super(message);
    this.code = code;
    if (line !== undefined) {
      this.line = line;
      this.column = column;
    }
  }
}

/**
 * The wasm throws plain data for a bad board. This makes a `BoardError` of that, and passes on anything else.
 * @param {unknown} thrown
 */
export function asError(thrown) {
  if (thrown instanceof Error) return thrown;
  return typeof thrown === "string" ? new RangeError(thrown) : new BoardError(/** @type {Fault} */ (thrown));
}

/**
 * Runs a call into the wasm.
 * @template T
 * @param {() => T} call
 */
export function guarded(call) {
  try {
    return call();
  } catch (thrown) {
    throw asError(thrown);
  }
}

/**
 * Text over 1 MB is refused on its length alone, so there is no need to copy all of it into the
 * wasm's memory, which never shrinks.
 * @param {string} text
 */
export const clipped = (text) => (text.length > 2 ** 20 ? text.slice(0, 2 ** 20 + 1) : text);
