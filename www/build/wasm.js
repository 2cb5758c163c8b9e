// Rust to WebAssembly: cargo, then wasm-bindgen, then wasm-opt.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { root, run, runTool } from "./shell.js";

/** One crate makes several engines, so that a blog loads only what it shows. */
const ENGINES = {
  small: { features: "web", optLevel: '"z"', wasmOpt: "-Oz" },
  all: { features: "api", optLevel: "3", wasmOpt: "-O3" },
};

/** @typedef {keyof typeof ENGINES} EngineName */

const target = join(root, "target");
const common = ["--quiet", "--locked", "--target-dir", target];

/**
 * Builds an engine and returns the folder that holds its `engine.js` and `engine.wasm`.
 * @param {EngineName} name
 */
export function buildEngine(name) {
  const { features, optLevel, wasmOpt } = ENGINES[name];
  console.error(`Building the ${name} engine…`);
  // Panic locations would otherwise put the builder's folders into the script.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [`--remap-path-prefix=${cargoHome}=`, `--remap-path-prefix=${root}=`];
  // Each engine has a profile, and so a folder, of its own: cargo would rebuild a shared one every time.
  const profile = `wasm-${name}-build`;
  run(
    "cargo",
    [
      ...[
        "rustc",
        ...common,
        "--package",
        "marble-escape",
        "--lib",
        "--crate-type",
        "cdylib",
        "--target",
        "wasm32-unknown-unknown",
      ],
      ...["--no-default-features", "--features", features, "--profile", profile],
      ...[
        "--config",
        `profile.${profile}.inherits="wasm"`,
        "--config",
        `profile.${profile}.opt-level=${optLevel}`,
      ],
    ],
    { env: { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") } },
  );

  const compiled = join(target, "wasm32-unknown-unknown", profile, "marble_escape.wasm");
  const folder = join(target, `wasm-${name}`);
  const stamp = join(folder, "built-from");
  const inputs = [compiled, join(root, "www/build/wasm.js"), join(root, "www/build/bindgen/src/main.rs")];
  const digest = inputs
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"))
    .digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    run("cargo", ["run", ...common, "--package", "bindgen", "--", compiled, folder, "engine"]);
    const files = [join(folder, "engine_bg.wasm"), "-o", join(folder, "engine.wasm")];
    runTool("binaryen/bin/wasm-opt", [
      ...files,
      wasmOpt,
      "--strip-debug",
      "--strip-producers",
      "--strip-target-features",
    ]);
    writeFileSync(stamp, digest);
  }
  return folder;
}
