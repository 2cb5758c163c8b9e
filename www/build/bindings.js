// An engine as modules: its wasm as base64, and its bindings.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { engineFolder } from "./wasm.js";

/** @import { EngineName } from "./wasm.js" */

/** @type {(name: EngineName, file: string, encoding?: BufferEncoding) => string} */
const read = (name, file, encoding = "utf8") => readFileSync(join(engineFolder(name), file), encoding);

/**
 * As a string literal. Gzip wins back nearly all that base64 adds, since the bytes are compressed already.
 * @param {EngineName} name
 */
export const base64Of = (name) => JSON.stringify(read(name, "engine.zlib", "base64"));

/**
 * With the short names that the wasm's imports and exports were given.
 * @param {EngineName} name
 */
export async function bindingsOf(name) {
  const renames = JSON.parse(read(name, "renames.json"));
  const mangleProps = new RegExp(`^(${Object.keys(renames).join("|")})$`);
  return (await transform(read(name, "engine.js"), { mangleProps, mangleCache: renames })).code;
}

/** @param {EngineName} name */
const exportsOf = (name) =>
  [...read(name, "engine.js").matchAll(/^export (?:class|function) (\w+)/gm)].map((found) => found[1]);

/**
 * Bindings that are those of `first` until `replaceBindings` is given those of `later`, which has more.
 * @type {(first: EngineName, later: EngineName) => string}
 */
export function replaceableBindings(first, later) {
  const [early, all] = [exportsOf(first), exportsOf(later)];
  return `
    import * as first from "#engine/${first}";
    export { default } from "#engine/${first}";
    export let ${all.map((name) => (early.includes(name) ? `${name} = first.${name}` : name))};
    export const replaceBindings = (later) => { ({ ${all} } = later); };`;
}
