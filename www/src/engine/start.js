// Starts the WebAssembly that the build has inlined.

import instantiate from "#bindings";
import base64 from "#wasm";
import { inflate } from "./inflate.js";

/** @type {Promise<void> | undefined} */
let starting;
/** @type {WebAssembly.Memory | undefined} Set once the engine has started. */
export let memory;

/** Loads the WebAssembly. Safe to call twice, or concurrently. */
export function init() {
  // Overlapping calls of `instantiate` would make two instances.
  starting ??= start();
  return starting;
}

async function start() {
  ({ memory } = await instantiate({ module_or_path: await inflate(base64) }));
}
