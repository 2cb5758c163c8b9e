// Formatters, linters and the type checker. The types of the wasm bindings come from the build.

import { run, runTool } from "./shell.js";

const FUZZ = ["--manifest-path", "crate/fuzz/Cargo.toml"];
/** @param {string[]} args */
const clippy = (...args) =>
  run("cargo", ["clippy", "--target-dir", "target", ...args, "--", "-D", "warnings"]);

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", ...FUZZ, "--check"]);
clippy("--locked", "--workspace", "--all-targets", "--all-features");
// Some of the boundary exists only in wasm, and one function only with SIMD.
clippy(
  ..."--locked --lib --no-default-features --features api --target wasm32-unknown-unknown".split(" "),
  "--config",
  'target.wasm32-unknown-unknown.rustflags=["-Ctarget-feature=+simd128"]',
);
clippy(...FUZZ);
runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runTool("typescript/bin/tsc", ["--project", "www"]);
