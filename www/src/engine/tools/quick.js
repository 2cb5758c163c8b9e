// The short cut that `answer` takes for flawless judge input.

import { TextBuffer } from "#bindings";
import { memory } from "../start.js";

/** Enough for 16×16. */
const BYTES = 280;

const encoder = new TextEncoder();
/** @type {TextBuffer | undefined} */
let buffer;
/** @type {Uint8Array} */
let view = new Uint8Array();

/**
 * The number that the problem prints, or undefined if the text or the problem needs the general path.
 * @param {string} text
 * @param {number} problem
 */
export function quickAnswer(text, problem) {
  if (text.length > BYTES || !memory) return undefined;
  buffer ??= new TextBuffer(BYTES);
  // The view is emptied whenever the wasm's memory grows.
  if (view.length === 0) view = new Uint8Array(memory.buffer, buffer.address(), BYTES);
  const { read, written } = encoder.encodeInto(text, view);
  return read === text.length ? buffer.answer(written, problem) : undefined;
}
