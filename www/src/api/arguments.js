// Checks on what callers pass, so that a mistake is named and never reaches the wasm.

import { memory } from "../engine/start.js";
import { textOfRows } from "../engine/text.js";

/** @typedef {{ wanted: string, accepts: (value: unknown) => boolean }} Rule */

/** @param {unknown} value */
function show(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return Object(value) === value ? `this ${Array.isArray(value) ? "array" : typeof value}` : String(value);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Rule} rule
 */
export function check(name, value, rule) {
  if (!rule.accepts(value)) throw new TypeError(`${name} must be ${rule.wanted}, not ${show(value)}.`);
}

/**
 * @param {number} least
 * @returns {Rule}
 */
export const integer = (least, most = 2 ** 32 - 1) => ({
  wanted: `a whole number from ${least} to ${most}`,
  accepts: (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
});

/**
 * @param {readonly unknown[]} choices
 * @returns {Rule}
 */
export const oneOf = (choices) => ({
  wanted: `one of ${choices.map(show).join(", ")}`,
  accepts: (value) => choices.includes(value),
});

/**
 * @param {Rule} rule
 * @returns {Rule}
 */
export const orNull = (rule) => ({
  wanted: rule.wanted,
  accepts: (value) => value === null || rule.accepts(value),
});

/** @type {Rule} */
export const string = { wanted: "a string", accepts: (value) => typeof value === "string" };

/** @type {Record<string, Rule>} */
export const SLICE_RULES = {
  signal: { wanted: "an AbortSignal", accepts: (value) => value instanceof AbortSignal },
  onProgress: { wanted: "a function", accepts: (value) => typeof value === "function" },
};

/**
 * @param {object} options
 * @param {Record<string, Rule>} rules
 */
export function checkOptions(options, rules) {
  const accepts = () => typeof options === "object" && options !== null && !Array.isArray(options);
  check("options", options, { wanted: "an object", accepts });
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) {
      throw new TypeError(`Unknown option ${show(name)}. The options are ${Object.keys(rules).join(", ")}.`);
    }
    if (value !== undefined) check(name, value, rules[name]);
  }
}

export function checkStarted() {
  if (!memory) throw new Error("Call `await init()` before using marble-escape.");
}

/** @type {Rule} */
const parsedBoard = {
  wanted: "text or a parsed board",
  accepts: (value) => Array.isArray(Object(value).rows) && Object(value).rows.every(string.accepts),
};

/**
 * The board as text for the wasm.
 * @param {import("./types.js").BoardInput} board
 */
export function boardText(board) {
  checkStarted();
  if (typeof board === "string") return board;
  check("board", board, parsedBoard);
  return textOfRows(board.rows);
}
