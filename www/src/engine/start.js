// Starts the WebAssembly that the build has inlined.

import encoded from "#wasm";

// The engine's bytes stay above, so that a script can start with them.

import instantiate from "#bindings";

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
  const binary = atob(encoded);
  const deflated = new Uint8Array(binary.length);
  // `Uint8Array.from` takes ten times as long, and a reader waits for this.
  for (let index = 0; index < binary.length; index++) deflated[index] = binary.charCodeAt(index);
  const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  ({ memory } = await instantiate({ module_or_path: await new Response(inflated).arrayBuffer() }));
}
