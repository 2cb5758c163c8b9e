// Starts the WebAssembly that the build has inlined.

import instantiate from "#bindings";
import base64 from "#wasm";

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
  const text = atob(base64);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
  const source = new ReadableStream({
    start(controller) {
      controller.enqueue(deflated);
      controller.close();
    },
  });
  const bytes = await new globalThis.Response(
    source.pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
  ({ memory } = await instantiate({ module_or_path: bytes }));
}
