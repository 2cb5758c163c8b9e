// Which orders of directions make a mistake print what.

import { directionOrders, mistakenOutput } from "#bindings";
import { inSlices } from "../slices.js";

/**
 * The first line that a program with the mistake prints, for each of the 24 orders.
 * Empty if the board is one that the mistakes aren't modelled on.
 * @param {string} board
 * @param {string} mistake
 * @param {number} problem
 * @param {AbortSignal} signal
 */
export async function outputsByOrder(board, mistake, problem, signal) {
  const orders = directionOrders();
  /** @type {{ order: string, output: string }[]} */
  const outputs = [];
  const tryNext = () => {
    const order = orders[outputs.length];
    const output = mistakenOutput(board, mistake, order, problem);
    return output === undefined || outputs.push({ order, output }) === orders.length;
  };
  await inSlices(tryNext, signal, () => {});
  return outputs;
}
