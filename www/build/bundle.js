// JavaScript, with an engine and the element's styles inside.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { root } from "./shell.js";

/**
 * @param {string} engine the folder that `buildEngine` gave
 * @param {import("esbuild").BuildOptions} options
 */
export function bundle(engine, options) {
  return build({
    absWorkingDir: join(root, "www/src"),
    bundle: true,
    minify: true,
    target: "es2022",
    logLevel: "warning",
    // Gzip wins back nearly all that base64 adds, but only to bytes that are compressed already.
    loader: { ".zlib": "binary" },
    plugins: [inline(engine)],
    ...options,
  });
}

/**
 * @param {string} engine
 * @returns {import("esbuild").Plugin}
 */
function inline(engine) {
  return {
    name: "inline",
    setup(plugin) {
      plugin.onResolve({ filter: /^#bindings$/ }, () => ({ path: join(engine, "engine.js") }));
      plugin.onResolve({ filter: /^#wasm$/ }, () => ({ path: join(engine, "engine.zlib") }));
      plugin.onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => ({
        contents: (await transform(readFileSync(path, "utf8"), { loader: "css", minify: true })).code,
        loader: "text",
      }));
    },
  };
}
