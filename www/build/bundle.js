// JavaScript, with an engine and the element's styles inside.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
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
      plugin.onResolve({ filter: /^#wasm$/ }, () => ({ path: join(engine, "engine.wasm") }));
      // Gzip wins back nearly all that base64 adds, but only to bytes that are compressed already.
      plugin.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
        contents: deflateSync(readFileSync(path), { level: 9, memLevel: 7 }),
        loader: "binary",
      }));
      plugin.onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => ({
        contents: (await transform(readFileSync(path, "utf8"), { loader: "css", minify: true })).code,
        loader: "text",
      }));
    },
  };
}
