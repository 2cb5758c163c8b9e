// A text that has been parsed, once. Its boards cross over only when they are asked for.

import * as wasm from "#bindings";
import { guarded } from "./errors.js";
import { clipped } from "./text.js";

export { mark } from "#bindings";

/** @import { Entry } from "./types.js" */

/** @type {(code: string) => string} */
export const judgeInput = (code) => guarded(() => wasm.judgeInput(code));

/** @param {string} code */
export const rowsOf = (code) => judgeInput(code).trim().split("\n").slice(1);

export class TextDocument {
  #handle;

  /**
   * @param {string} text
   * @param {wasm.Document} [handle] of that text, if it has been read already
   */
  constructor(text, handle = new wasm.Document(clipped(text))) {
    this.#handle = handle;
    this.text = text;
    /** At least 1, since a text with no board has an error to tell. */
    this.count = handle.count();
  }

  /** @type {(index: number, lang: string) => Entry} */
  entry(index, lang) {
    return this.#handle.entry(index, lang);
  }

  /**
   * A board's own stretch of the text.
   * @param {number} index
   */
  source(index) {
    return this.#handle.source(index);
  }

  namedProblems() {
    return [...this.#handle.namedProblems()];
  }

  /** @param {number} index */
  firstLine(index) {
    return this.#handle.firstLine(index);
  }

  /**
   * The board that an offset is in, or else the last one before it.
   * @param {number} offset
   */
  indexAt(offset) {
    return this.#handle.indexAt(...this.#placeOf(offset));
  }

  /**
   * The first board that reaches past an offset.
   * @param {number} offset
   */
  indexAfter(offset) {
    return this.#handle.indexAfter(...this.#placeOf(offset));
  }

  /**
   * Where the valid board that an offset is in, or at either end of, starts.
   * @param {number} offset
   */
  boardAround(offset) {
    const index = this.indexAt(offset);
    if ("error" in this.entry(index, "")) return undefined;
    const source = this.source(index);
    const start = this.text.indexOf(source, this.offsetOf(this.firstLine(index) ?? 1, 1));
    return start <= offset && offset <= start + source.length ? { start } : undefined;
  }

  /**
   * The same text with one board changed, and where that board is in it. Throws if `rows` aren't a board.
   * @type {(index: number, rows: string[], lang: string) => { doc: TextDocument, index: number }}
   */
  withBoard(index, rows, lang) {
    const handle = guarded(() => this.#handle.withBoard(index, rows, lang));
    return { doc: new TextDocument(handle.text(), handle), index: handle.edited };
  }

  /**
   * Where a line and a column of the parser's are in the JavaScript string.
   * @type {(line: number, column: number) => number}
   */
  offsetOf(line, column) {
    let offset = 0;
    for (let i = 1; i < line; i++) offset = this.text.indexOf("\n", offset) + 1;
    for (let i = 1; i < column; i++) offset += (this.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    return offset;
  }

  /** @type {(offset: number) => [line: number, column: number]} */
  #placeOf(offset) {
    const lines = this.text.slice(0, offset).split("\n");
    return [lines.length, [...lines[lines.length - 1]].length + 1];
  }

  free() {
    this.#handle.free();
  }
}
