// The built package, and a way to see how much memory it takes.

import { execFileSync } from "node:child_process";

const PACKAGE = new URL("../../dist/npm/index.js", import.meta.url).href;

/** @type {typeof import("../src/entries/package.js")} */
export const api = await import(PACKAGE);
await api.init();

/**
 * The size of the wasm's memory after one search, in a new process because it never shrinks.
 * @param {string} board
 */
export function peakMemory(board) {
  const script = `
    import { readFileSync } from "node:fs";
    import { init, solve } from "${PACKAGE}";
    const { instantiate } = WebAssembly;
    let memory;
    WebAssembly.instantiate = async (...args) => {
      const result = await instantiate(...args);
      if (result.instance?.exports.readBoard) memory = result.instance.exports.memory;
      return result;
    };
    await init();
    solve(readFileSync(0, "utf8"));
    console.log(memory.buffer.byteLength);`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script], { input: board }));
}
