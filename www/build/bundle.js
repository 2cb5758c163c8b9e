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
  // Gzip wins back nearly all that base64 adds if the bytes are compressed already, and if the
  // base64 comes last, where it shares the fewest of gzip's blocks with code.
  const base64 = JSON.stringify(readFileSync(join(engine, "engine.zlib"), "base64"));
  const isLast = options.format === "iife";
  return build({
    absWorkingDir: join(root, "www/src"),
    bundle: true,
    minify: true,
    target: "es2022",
    logLevel: "warning",
    ...options,
    plugins: [inline(engine, isLast ? "BASE64" : base64)],
    // Our own wrapper stands in for esbuild's. Browsers compile a `(function` in one pass.
    ...(isLast && {
      format: "esm",
      banner: { js: '(function(BASE64){"use strict";' },
      footer: { js: `})(${base64});` },
    }),
  });
}

/**
 * @param {string} engine
 * @param {string} base64 an expression for it
 * @returns {import("esbuild").Plugin}
 */
function inline(engine, base64) {
  return {
    name: "inline",
    setup(plugin) {
      plugin.onResolve({ filter: /^#bindings$/ }, () => ({ path: join(engine, "engine.js") }));
      plugin.onResolve({ filter: /^#wasm$/ }, () => ({ path: "wasm", namespace: "engine" }));
      plugin.onLoad({ filter: /./, namespace: "engine" }, () => ({ contents: `export default ${base64}` }));
      plugin.onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => ({
        contents: (await transform(readFileSync(path, "utf8"), { loader: "css", minify: true })).code,
        loader: "text",
      }));
    },
  };
}
