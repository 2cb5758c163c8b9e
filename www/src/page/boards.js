// From text to the page's state, and back.

import { parseAll } from "#bindings";
import { encode, parse } from "../api/index.js";
import { clipped } from "../errors.js";
import { state, update } from "./state.js";

/** @param {readonly string[]} rows */
export const judgeInput = (rows) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;

/** @param {string} text */
export const findBoards = (text) => parseAll(clipped(text), state.lang);

/** The rows of the board on screen. */
export const currentRows = () => parse(state.board).rows;

/**
 * The state for a text. If the chosen board is bad, the last good one stays on screen.
 * @param {string} text
 * @param {number} index
 * @returns {Partial<import("./state.js").State>}
 */
export function read(text, index) {
  const entries = findBoards(text);
  return { text, entries, ...choose(entries, Math.min(index, entries.length - 1)) };
}

/**
 * @param {import("../internal").Entry[]} entries
 * @param {number} index
 */
export function choose(entries, index) {
  const parsed = entries[index].board;
  const board = parsed ? encode(parsed) : state.board;
  return board === state.board ? { index } : { index, board, moves: "", step: 0 };
}

/**
 * Where a line and a column of the parser's are in a JavaScript string.
 * @param {string} text
 * @param {import("../internal").Place} place
 */
export function offsetOf(text, [line, column]) {
  let offset = 0;
  for (let i = 1; i < line; i++) offset = text.indexOf("\n", offset) + 1;
  for (let i = 1; i < column; i++) offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  return offset;
}

/**
 * Puts new rows in place of the chosen board, and leaves any other boards in the text as they are.
 * @param {readonly string[]} rows
 * @param {import("./state.js").Cause} cause
 */
export function replaceBoard(rows, cause) {
  const { text, entries, index } = state;
  const { span } = entries[index];
  if (entries.length === 1 || !span) return update(read(judgeInput(rows), 0), cause);
  const [before, after] = [text.slice(0, offsetOf(text, span[0])), text.slice(offsetOf(text, span[1]))];
  const lineBreak = /(^|\n)$/.test(before) ? "" : "\n";
  update(read(before + lineBreak + judgeInput(rows).trimEnd() + after, index), cause);
}
