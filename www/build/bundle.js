// JavaScript, with an engine and the element's styles inside.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { MESSAGES_MODULE } from "./messages.js";
import { root } from "./shell.js";
import { engineFolder } from "./wasm.js";

/** As docs/embedding.md gives them. */
const OLDEST_BROWSERS = ["es2022", "chrome111", "firefox113", "safari16.4"];

/**
 * @param {import("./wasm.js").EngineName} name
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(name, options) {
  const engine = engineFolder(name);
  const hasLessons = name !== "small";
  // Gzip wins back nearly all that base64 adds if the bytes are compressed already, and if the
  // base64 comes last, where it shares the fewest of gzip's blocks with code.
  const base64 = JSON.stringify(readFileSync(join(engine, "engine.zlib"), "base64"));
  /** @type {Record<string, string>} */
  const renames = JSON.parse(readFileSync(join(engine, "renames.json"), "utf8"));
  const isLast = options.format === "iife";
  const { metafile } = await build({
    absWorkingDir: join(root, "www/src/entries"),
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    logLevel: "warning",
    metafile: true,
    mangleProps: new RegExp(`^(${Object.keys(renames).join("|")})$`),
    mangleCache: renames,
    // The small engine lacks the lessons' bindings. The check below makes sure that none is called.
    logOverride: hasLessons ? {} : { "import-is-undefined": "silent" },
    ...options,
    // We hand the bindings bytes, so with no `Response` their loader for those falls away.
    define: { HAS_LESSONS: `${hasLessons}`, Response: "undefined", ...options.define },
    plugins: [inline(engine, isLast ? "BASE64" : base64)],
    // Our own wrapper stands in for esbuild's. Browsers compile a `(function` in one pass.
    ...(isLast && {
      format: "esm",
      banner: { js: '(function(BASE64){"use strict";' },
      footer: { js: `})(${base64});` },
    }),
  });
  const lessons = Object.values(metafile?.outputs ?? {})[0].inputs["../engine/lessons.js"];
  if (!hasLessons && lessons?.bytesInOutput) throw new Error("The small script calls engine/lessons.js.");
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
      plugin.onResolve({ filter: /^#messages$/ }, () => ({ path: MESSAGES_MODULE }));
      plugin.onResolve({ filter: /^#mistake-code$/ }, () => ({
        path: join(root, "crate/mistake-code.json"),
      }));
      plugin.onResolve({ filter: /^#wasm$/ }, () => ({ path: "wasm", namespace: "engine" }));
      plugin.onLoad({ filter: /./, namespace: "engine" }, () => ({ contents: `export default ${base64}` }));
      plugin.onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => ({
        contents: (
          await transform(readFileSync(path, "utf8"), {
            loader: "css",
            minify: true,
            target: OLDEST_BROWSERS,
          })
        ).code,
        loader: "text",
      }));
    },
  };
}
