// Installs what a build needs, if it is missing: npm's packages and Rust's wasm target.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempt, root, run, spareToolchain } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const SPARE_RUST = "1.96.0";

/** @param {string} path */
const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  run("npm", ["ci", "--ignore-scripts", "--include=dev"]);
}

const libraries = attempt("rustc", ["--print", "target-libdir", "--target", TARGET], { stdio: "pipe" });
if (libraries.error) {
  console.error("Rust is needed to build marble-escape. Install it from https://rustup.rs and try again.");
  process.exit(1);
}
if (
  !existsSync(String(libraries.stdout).trim()) &&
  attempt("rustup", ["target", "add", TARGET]).status !== 0
) {
  console.error(`rustup couldn't add ${TARGET}. Trying conda-forge's Rust through micromamba.`);
  const packages = [`rust=${SPARE_RUST}`, `rust-std-${TARGET}=${SPARE_RUST}`];
  run("micromamba", ["create", "-y", "-p", spareToolchain, "-c", "conda-forge", ...packages]);
}
