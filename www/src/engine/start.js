// Starts the WebAssembly that the build has inlined.

import instantiate from "#bindings";
import deflated from "#wasm";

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
  const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  ({ memory } = await instantiate({ module_or_path: await new Response(inflated).arrayBuffer() }));
}
