// Formatters, linters, the type checker and the direction of imports. The generated types come from the build.

import { readSources, violations } from "./layers.js";
import { root, run, startTool } from "./shell.js";
import { ENGINES, WASM_TARGET } from "./wasm.js";

const FUZZ = "--manifest-path crate/fuzz/Cargo.toml";
/** One function exists only with SIMD. Its twin is linted with the tests. */
const WITH_SIMD = `--config target.${WASM_TARGET}.rustflags=["-Ctarget-feature=+simd128"]`;
/** The light engines trap on a panic without wording it, so they may have no message to lose. */
const PANIC_MESSAGES = ["panic", "expect_used", "unwrap_used", "unreachable", "todo", "unimplemented"];

/** @type {(flags: string, ...rustcFlags: string[]) => string} */
const clippy = (flags, ...rustcFlags) =>
  run("cargo", [
    "clippy",
    "--quiet",
    "--target-dir",
    "target",
    ...flags.split(" "),
    "--",
    "-Dwarnings",
    ...rustcFlags,
  ]);

const wrongWays = violations(readSources(root));
if (wrongWays.length > 0) {
  console.error(wrongWays.join("\n"));
  process.exit(1);
}
const scripts = [
  startTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]),
  startTool("typescript/bin/tsc", ["--project", "www"]),
];

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", ...FUZZ.split(" "), "--check"]);
clippy("--locked --workspace --all-targets");
clippy(FUZZ);
// Each set of features that is built, so that none has dead code.
const library = "--locked --lib --no-default-features";
clippy(library);
clippy(`${library} --features fast`);
for (const { features, isLight } of Object.values(ENGINES)) {
  const denied = isLight ? PANIC_MESSAGES.map((lint) => `-Dclippy::${lint}`) : [];
  clippy(`${library} --features ${features} --target ${WASM_TARGET} ${WITH_SIMD}`, ...denied);
}
await Promise.all(scripts);
