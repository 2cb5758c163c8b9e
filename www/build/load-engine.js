// An engine, for the parts of the build that ask it things.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { shortHash } from "./fresh.js";

/** @type {(folder: string) => Promise<typeof import("#bindings")>} */
export async function loadEngine(folder) {
  const wasm = readFileSync(join(folder, "engine_bg.wasm"));
  // Node keeps a module by its address, and `npm start` builds many.
  const engine = await import(`${pathToFileURL(join(folder, "engine.js"))}?${shortHash(wasm)}`);
  engine.initSync({ module: wasm });
  return engine;
}
