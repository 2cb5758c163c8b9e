/** @import { ErrorCode, ErrorReport } from "./types.js" */

export class BoardError extends Error {
  name = "BoardError";

  /** @param {{ code: ErrorCode | "gave-up", message: string, line?: number, column?: number }} details */
  constructor({ code, message, line, column }) {
    super(message);
    this.code = code;
    if (line !== undefined) {
      /** From 1, in the text as given. Absent when no one place is at fault. */
      this.line = line;
      /** From 1, in Unicode code points. */
      this.column = column;
    }
  }
}

/** Why the engine won't do what it was asked, in a sentence. */
export class Refusal extends RangeError {}

/** A figure's option has a wrong value. */
export class OptionError extends TypeError {
  /** @param {import("./types.js").OptionError} details */
  constructor({ option, message }) {
    super(message);
    this.option = option;
  }
}

/**
 * Runs a call into the wasm, which throws plain data for a bad board or option, and a sentence for anything else that it refuses.
 * @template T
 * @param {() => T} call
 */
export function guarded(call) {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    if (typeof thrown === "string") throw new Refusal(thrown);
    const report = /** @type {ErrorReport | import("./types.js").OptionError} */ (thrown);
    throw "option" in report ? new OptionError(report) : new BoardError(report);
  }
}
