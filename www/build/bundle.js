// JavaScript, with an engine and the element's styles inside.

import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build, transform } from "esbuild";
import { base64Of, bindingsOf, replaceableBindings } from "./bindings.js";
import { MESSAGES_MODULE } from "./messages.js";
import { root } from "./shell.js";

/** @import { EngineName } from "./wasm.js" */

/** As docs/embedding.md gives them. */
const OLDEST_BROWSERS = ["es2022", "chrome111", "firefox113", "safari16.4"];

/** Most of a blog's script runs as it starts. This has Chrome compile it in one pass, and not parse each function twice. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad";

/**
 * A binding that the engine lacks is an error.
 * @param {EngineName} engine
 * @param {import("esbuild").BuildOptions & { laterEngine?: EngineName }} options `laterEngine` is the one that `engine/upgrade.js` starts.
 */
export async function bundle(engine, { laterEngine, ...options }) {
  // In a blog's script the base64 comes last, where it shares the fewest of gzip's blocks with code.
  const isLast = options.format === "iife" && !laterEngine;
  /** @type {Record<string, string>} */
  const modules = {
    [`#engine/${engine}`]: await bindingsOf(engine),
    "#bindings": laterEngine ? replaceableBindings(engine, laterEngine) : await bindingsOf(engine),
    "#wasm": `export default ${isLast ? "BASE64" : base64Of(engine)}`,
    ...(laterEngine && {
      "#later-bindings": await bindingsOf(laterEngine),
      "#later-wasm": `export default ${base64Of(laterEngine)}`,
    }),
  };
  const { metafile } = await build({
    absWorkingDir: join(root, "www/src/entries"),
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    logLevel: "warning",
    metafile: true,
    logOverride: { "import-is-undefined": "error" },
    ...options,
    // We hand the bindings bytes, so with no `Response` their loader for those falls away.
    define: { Response: "undefined", ...options.define },
    plugins: [inline(modules, Boolean(laterEngine && options.splitting))],
    // Our own wrapper stands in for esbuild's. Browsers compile a `(function` in one pass.
    ...(isLast && {
      format: "esm",
      banner: { js: `${COMPILE_AT_ONCE}\n(function(BASE64){"use strict";` },
      footer: { js: `})(${base64Of(engine)});` },
    }),
  });
  return metafile?.outputs ?? {};
}

/**
 * @param {Record<string, string>} modules the code of each, by the name that imports it
 * @param {boolean} splitsMessages A module goes whole into one chunk, so each importer then gets a catalogue of its own.
 * @returns {import("esbuild").Plugin}
 */
function inline(modules, splitsMessages) {
  return {
    name: "inline",
    setup(plugin) {
      plugin.onResolve({ filter: /^#messages$/ }, ({ importer }) => ({
        path: MESSAGES_MODULE,
        suffix: splitsMessages ? `?${relative(root, importer)}` : "",
      }));
      plugin.onResolve({ filter: /^#mistake-code$/ }, () => ({
        path: join(root, "crate/mistake-code.json"),
      }));
      plugin.onResolve({ filter: /^#/ }, ({ path }) =>
        path in modules ? { path, namespace: "engine" } : null,
      );
      plugin.onLoad({ filter: /./, namespace: "engine" }, ({ path }) => ({ contents: modules[path] }));
      plugin.onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => {
        const options = { loader: /** @type {const} */ ("css"), minify: true, target: OLDEST_BROWSERS };
        return { contents: (await transform(readFileSync(path, "utf8"), options)).code, loader: "text" };
      });
    },
  };
}
