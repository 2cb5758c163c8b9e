// JavaScript, with an engine and the element's styles inside.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { MESSAGES_MODULE } from "./messages.js";
import { OPTIONS_MODULE } from "./options.js";
import { root } from "./shell.js";

/** As docs/embedding.md gives them. */
const OLDEST_BROWSERS = ["es2022", "chrome111", "firefox113", "safari16.4"];

/** @type {import("esbuild").Plugin} Styles that a script holds, as minified text. */
const inlineStyles = {
  name: "inline styles",
  setup: (plugin) =>
    plugin.onLoad({ filter: /\.inline\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), {
        loader: "css",
        minify: true,
        target: OLDEST_BROWSERS,
      });
      return { contents: code, loader: "text" };
    }),
};

/**
 * A binding that the engine lacks is an error.
 * @param {string} engine its folder
 * @param {import("esbuild").BuildOptions} options
 */
export const bundle = (engine, options) =>
  build({
    absWorkingDir: join(root, "www/src/entries"),
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    logLevel: "warning",
    logOverride: { "import-is-undefined": "error" },
    alias: {
      "#bindings": join(engine, "engine.js"),
      "#wasm": join(engine, "engine.zlib"),
      "#messages": MESSAGES_MODULE,
      "#options": OPTIONS_MODULE,
    },
    jsx: "automatic",
    jsxImportSource: "preact",
    loader: { ".zlib": "base64" },
    plugins: [inlineStyles],
    ...options,
  });

/** @typedef {(name: import("./wasm.js").EngineName) => string} EngineFinder Gives the folder of the engine to use for a name. */

/** @type {(dist: string, engine: EngineFinder) => Promise<unknown>} */
export const writeBlogScripts = (dist, engine) =>
  Promise.all([
    bundle(engine("player"), { entryPoints: { "marble-escape": "small-script.js" }, outdir: dist }),
    bundle(engine("lessons"), { entryPoints: { "marble-escape-full": "full-script.js" }, outdir: dist }),
  ]);

/** @param {string} script Terser's output gzips a little smaller than esbuild's, but it is too slow for `npm start`. */
export async function tighten(script) {
  const options = { compress: { passes: 2 }, format: { ascii_only: true } };
  writeFileSync(script, `${(await minify(readFileSync(script, "utf8"), options)).code}`);
}
