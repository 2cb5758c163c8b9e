// JavaScript, with an engine and the element's styles inside.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { MESSAGES_MODULE } from "./messages.js";
import { OPTIONS_MODULE } from "./options.js";
import { root } from "./shell.js";

/** As docs/publish.md gives them. */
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

/**
 * The package's functions and its remark plugin, which share one engine.
 * @type {(engine: string, playerScript: string, options: import("esbuild").BuildOptions) => Promise<unknown>}
 */
export function writePackage(engine, playerScript, options) {
  /** @type {import("esbuild").Plugin} A post with players comes with their script. */
  const scriptAsText = {
    name: "script as text",
    setup(plugin) {
      plugin.onResolve({ filter: /^#player-script$/ }, () => ({ path: playerScript }));
      plugin.onLoad({ filter: /marble-escape-full\.js$/ }, () => ({
        contents: readFileSync(playerScript),
        loader: "text",
      }));
    },
  };
  const entryPoints = { index: "package.js", remark: "remark.js" };
  return bundle(engine, {
    ...options,
    entryPoints,
    splitting: true,
    chunkNames: "shared",
    plugins: [scriptAsText],
  });
}

/** @param {string} script Terser's output gzips a little smaller than esbuild's, but it is too slow for `npm start`. */
export async function tighten(script) {
  const options = { compress: { passes: 2 }, format: { ascii_only: true } };
  writeFileSync(script, `${(await minify(readFileSync(script, "utf8"), options)).code}`);
}
