// From an inlined engine to its wasm.

/** @param {string} text */
function decode(text) {
  // Browsers from before 2025 lack this, and take some milliseconds longer.
  const native = Reflect.get(Uint8Array, "fromBase64")?.(text);
  if (native) return /** @type {Uint8Array} */ (native);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** @param {string} base64 */
export function inflate(base64) {
  const source = new ReadableStream({
    start(controller) {
      controller.enqueue(decode(base64));
      controller.close();
    },
  });
  return new globalThis.Response(source.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}
