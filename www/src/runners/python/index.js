// The page's side of tracing a Python program.

import { Process } from "../process.js";

/** @typedef {[cell: [number, number], names: string[]] | null} Held A marble, and the variables that it was read from. */
/**
 * @typedef {object} Trace
 * @property {{ line: number, call: number, marbles: [Held, Held], variables: number[] }[]} steps
 * @property {string[]} texts what the steps' `variables` stand for
 * @property {string[]} slots the names that could be a coordinate
 * @property {boolean} hasMarbles
 * @property {boolean} isCut
 * @property {{ kind: string, step: number, board: string | null, move: string | null } | null} jump
 */

/** @type {(value: unknown) => boolean} */
const isHeld = (value) =>
  value === null || (Array.isArray(value) && value.length === 2 && value.every(Array.isArray));

/**
 * Undefined if the program broke the tracer, which shares its interpreter.
 * @param {string} source
 * @param {string} input from the session
 * @param {string[] | undefined} chosen four of a trace's slots, to use as the marbles
 * @param {AbortSignal} signal
 * @returns {Promise<Trace | undefined>}
 */
export async function trace(source, input, chosen, signal) {
  const process = await Process.take("python", signal);
  try {
    await process.load(source, signal);
    const { json } = await process.load({ input: JSON.stringify({ ...JSON.parse(input), chosen }) }, signal);
    /** @type {Trace} */
    const found = JSON.parse(`${json}`);
    const isSound = found.steps.every(
      ({ marbles, variables }) => marbles.every(isHeld) && Array.isArray(variables),
    );
    return isSound && found.steps.length > 0 && [found.texts, found.slots].every(Array.isArray)
      ? found
      : undefined;
  } catch {
    signal.throwIfAborted();
    return undefined;
  } finally {
    process.end();
    Process.prepare("python");
  }
}
