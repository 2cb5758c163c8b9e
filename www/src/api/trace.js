import { init } from "../engine.js";
import { STRATEGIES, traceInSlices } from "../teach/tracer.js";
import { boardText, checkOptions, integer, oneOf, SLICE_RULES } from "./arguments.js";

const RULES = { strategy: oneOf(STRATEGIES), limit: integer(0, 200), maxTilts: integer(1), ...SLICE_RULES };

/** @type {typeof import("../types").trace} */
export const trace = async (board, options = {}) => {
  checkOptions(options, RULES);
  await init();
  return traceInSlices(boardText(board), options);
};
