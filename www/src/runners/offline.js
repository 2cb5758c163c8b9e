// Libraries load their own files with `fetch`. A worker has no network, so they get them from memory.

/** @type {import("./download.js").Files} */
export const files = {};

/** @param {Blob} file */
export const unpack = (file) => file.stream().pipeThrough(new DecompressionStream("gzip"));

globalThis.fetch = async (/** @type {unknown} */ address) => {
  const name = `${address}`.split("/").pop() ?? "";
  if (!Object.hasOwn(files, name)) throw new TypeError("There is no network here.");
  const headers = { "content-type": name.endsWith(".wasm") ? "application/wasm" : "text/plain" };
  return new Response(unpack(files[name]), { headers });
};
