// Reading boards and moves. Once it is read, a board is passed around as its code.

import * as wasm from "#bindings";
import { guarded } from "./errors.js";

/**
 * Text over 1 MB is refused on its length alone, so there is no need to copy all of it into the
 * wasm's memory, which never shrinks.
 * @param {string} text
 */
export const clipped = (text) => (text.length > 2 ** 20 ? text.slice(0, 2 ** 20 + 1) : text);

/**
 * The code of the first board in `text`.
 * @param {string} text
 */
export const readBoard = (text, lang = "") => guarded(() => wasm.readBoard(clipped(text), lang));

/** @param {string} code of a board */
export function sizeOfCode(code) {
  const [, rows, cols] = code.split(/[-x]/, 3).map(Number);
  return { rows, cols };
}

/**
 * Rows as text. The size keeps a board with two solid rows from being read as two boards. It shares
 * the first line, so that an error's line is still its row.
 * @param {readonly string[]} rows
 */
export function textOfRows(rows) {
  const text = rows.join("\n");
  return /^#+\n[#.ORB\n]*$/.test(text) ? `${rows.length} ${rows[0].length} ${text}` : text;
}

/**
 * Moves as people write them, as letters.
 * @type {(text: string, lang: string) => string}
 */
export const readMoves = (text, lang) => guarded(() => wasm.readMoves(clipped(text), lang));

/**
 * The sequence typed in a game, if it has been played. Only then does a link hold it, for the sake of its verdict.
 * @param {Record<string, string | undefined>} game
 */
export function playedSequence({ moves, sequence = "" }) {
  try {
    const typed = readMoves(sequence, "");
    return moves && typed.startsWith(moves) ? typed : "";
  } catch {
    return "";
  }
}
