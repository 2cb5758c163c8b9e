// The short cut that `answer` takes for flawless judge input.

import { Inbox } from "#bindings";
import { memory } from "../engine.js";

/** Enough for 16×16. */
const BYTES = 280;
const NOT_FLAWLESS = -2;

const encoder = new TextEncoder();
/** @type {Inbox | undefined} */
let inbox;
/** @type {Uint8Array} */
let view = new Uint8Array();

/**
 * The fewest tilts, -1 for none, or undefined if the text needs the general parser.
 * @param {string} text
 * @param {number} problem
 */
export function quickLength(text, problem) {
  if (text.length > BYTES || !memory) return undefined;
  inbox ??= new Inbox(BYTES);
  // The view is emptied whenever the wasm's memory grows.
  if (view.length === 0) view = new Uint8Array(memory.buffer, inbox.address(), BYTES);
  const { read, written } = encoder.encodeInto(text, view);
  const length = read === text.length ? inbox.fewest(written, problem) : NOT_FLAWLESS;
  return length === NOT_FLAWLESS ? undefined : length;
}
