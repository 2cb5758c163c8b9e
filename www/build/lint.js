// Formatters, linters, the type checker and the direction of imports. The generated types come from the build.

import { readSources, violations } from "./layers.js";
import { root, start, startTool } from "./shell.js";
import { WASM_TARGET } from "./wasm.js";

const wrongWays = violations(readSources(root));
if (wrongWays.length > 0) throw new Error(wrongWays.join("\n"));

/** @param {string} words */
const cargo = (words) => start("cargo", words.split(" "));

async function lintRust() {
  await cargo("fmt --all --check");
  await cargo("clippy --quiet --locked --workspace --all-targets -- -Dwarnings");
  // What is only in wasm, and what the smallest engine leaves unused.
  await cargo(
    `clippy --quiet --locked --package marble-escape-wasm --no-default-features --target ${WASM_TARGET} -- -Dwarnings`,
  );
}

async function lintScripts() {
  await startTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  await startTool("typescript/bin/tsc", ["--project", "www"]);
}

await Promise.all([lintRust(), lintScripts()]);
