// Rust to WebAssembly: cargo, then wasm-bindgen, then wasm-opt.

import { cpSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { unlessFresh } from "./fresh.js";
import { root, start, startTool } from "./shell.js";

/** One crate makes several engines, so that a page loads only what it shows. The slowest to build is first. */
export const ENGINES = {
  judge: { features: "api,session", isLight: false },
  all: { features: "api", isLight: false },
  full: { features: "web,teach", isLight: true },
  page: { features: "document", isLight: true },
  small: { features: "web", isLight: true },
};
export const WASM_TARGET = "wasm32-unknown-unknown";
/** @typedef {keyof typeof ENGINES} EngineName */

const SOURCES = [
  "Cargo.lock",
  "Cargo.toml",
  "crate/Cargo.toml",
  "crate/build.rs",
  ...["Check.java", "Harness.java", "habits.h"].map((name) => `crate/harnesses/${name}`),
  "crate/messages",
  "crate/package",
  "crate/src",
];
const TOOLS = ["www/build/wasm.js", "www/build/bindgen", "package-lock.json"];
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const common = ["--quiet", "--locked", "--target-dir", target];

/**
 * The folder that holds an engine's `engine.js`, its `engine.zlib`, and in `renames.json` the short names
 * of its imports and exports.
 * @param {EngineName} name
 */
export const engineFolder = (name) => join(root, "target/engines", name);

/** The engines share one profile, and so their dependencies. But cargo then keeps only the last, hence our own stamp. */
export const buildEngines = () =>
  unlessFresh(join(root, "target/engines/sources"), [...SOURCES, ...TOOLS], async () => {
    const tools = start("cargo", ["build", ...common, "--package", "bindgen"]);
    const finishing = [];
    for (const name of /** @type {EngineName[]} */ (Object.keys(ENGINES))) {
      const compiled = await compile(name);
      const stamp = join(engineFolder(name), "finished");
      finishing.push(
        tools.then(() => unlessFresh(stamp, [compiled, ...TOOLS], () => finish(name, compiled))),
      );
    }
    await Promise.all(finishing);
  });

/** @param {EngineName} name */
async function compile(name) {
  const { features, isLight } = ENGINES[name];
  console.error(`Building the ${name} engine…`);
  const crate = `--package marble-escape --lib --crate-type cdylib --no-default-features --features ${features}`;
  const forSpeed = ["--", "-Copt-level=3", "-Ctarget-feature=+simd128"];
  // Panic locations would otherwise put the builder's folders into the script.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  await start(
    "cargo",
    [
      "rustc",
      ...common,
      ...crate.split(" "),
      "--target",
      WASM_TARGET,
      "--profile",
      "wasm",
      ...(isLight ? [] : forSpeed),
    ],
    { env: { CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=` } },
  );
  const compiled = join(engineFolder(name), "compiled.wasm");
  cpSync(join(target, WASM_TARGET, "wasm/marble_escape.wasm"), compiled);
  return compiled;
}

/** @type {(name: EngineName, compiled: string) => Promise<void>} */
async function finish(name, compiled) {
  const { isLight } = ENGINES[name];
  const folder = engineFolder(name);
  const [bound, wasm, deflated] = ["engine_bg.wasm", "engine.wasm", "engine.zlib"].map((file) =>
    join(folder, file),
  );
  const passes = isLight
    ? "-Oz --gufa --flatten --rereloop -Oz -Oz --low-memory-unused --zero-filled-memory --reorder-functions-by-name"
    : "-O2";
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];

  await start(join(target, "debug/bindgen"), [compiled, folder, ...(isLight ? ["--light"] : [])]);
  await startTool("binaryen/bin/wasm-opt", [bound, "-o", wasm, ...passes.split(" "), ...strip]);
  await start(join(target, "debug/deflate"), [wasm, deflated]);
}
