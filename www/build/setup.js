// Installs what a build needs, if it is missing: npm's packages and Rust's wasm target.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempt, root, spareToolchain, start } from "./shell.js";
import { WASM_TARGET } from "./wasm.js";

const SPARE_RUST = "1.96.0";

/** @param {string} path */
const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

export async function installPackages() {
  if (modified("node_modules/.package-lock.json") < modified("package-lock.json"))
    await start("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
}

export async function installWasmTarget() {
  const libraries = attempt("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], {
    stdio: "pipe",
  });
  if (libraries.error) {
    console.error("Rust is needed to build marble-escape. Install it from https://rustup.rs and try again.");
    process.exit(1);
  }
  if (existsSync(String(libraries.stdout).trim())) return;
  await start("rustup", ["target", "add", WASM_TARGET]).catch(() => {
    console.error(`rustup couldn't add ${WASM_TARGET}. Trying conda-forge's Rust through micromamba.`);
    const packages = [`rust=${SPARE_RUST}`, `rust-std-${WASM_TARGET}=${SPARE_RUST}`];
    return start("micromamba", ["create", "-y", "-p", spareToolchain, "-c", "conda-forge", ...packages]);
  });
}
