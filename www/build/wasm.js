// Rust to WebAssembly: cargo, then wasm-bindgen, then wasm-opt.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { root, run, runTool } from "./shell.js";

/** One crate makes several engines, so that a blog loads only what it shows. Those for blogs are built for size. */
const ENGINES = {
  small: { features: "web", isForBlogs: true },
  full: { features: "web,teach", isForBlogs: true },
  all: { features: "api", isForBlogs: false },
};

/** @typedef {keyof typeof ENGINES} EngineName */

const target = join(root, "target");
const common = ["--quiet", "--locked", "--target-dir", target];

/**
 * Builds an engine and returns the folder that holds its `engine.js` and `engine.zlib`.
 * @param {EngineName} name
 */
export function buildEngine(name) {
  const { features, isForBlogs } = ENGINES[name];
  const optLevel = isForBlogs ? '"z"' : "3";
  console.error(`Building the ${name} engine…`);
  // Panic locations would otherwise put the builder's folders into the script.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = [`--remap-path-prefix=${cargoHome}=`, `--remap-path-prefix=${root}=`];
  if (!isForBlogs) flags.push("-Ctarget-feature=+simd128");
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
    finish(compiled, folder, isForBlogs);
    writeFileSync(stamp, digest);
  }
  return folder;
}

/** @type {(compiled: string, folder: string, isForBlogs: boolean) => void} */
function finish(compiled, folder, isForBlogs) {
  const wasm = join(folder, "engine.wasm");
  /** @type {(tool: string, ...args: string[]) => string} */
  const runOwn = (tool, ...args) =>
    run("cargo", ["run", ...common, "--package", "bindgen", "--bin", tool, "--", ...args]);
  /** @type {(input: string, ...args: string[]) => string} */
  const wasmOpt = (input, ...args) =>
    runTool("binaryen/bin/wasm-opt", [input, "-o", wasm, ...args], { stdio: "pipe" });
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];

  runOwn("bindgen", compiled, folder, "engine", ...(isForBlogs ? ["--no-formatting"] : []));
  if (isForBlogs) {
    wasmOpt(
      join(folder, "engine_bg.wasm"),
      ..."-Oz --gufa --flatten --rereloop -Oz -Oz --low-memory-unused --reorder-functions-by-name".split(" "),
    );
    const renames = wasmOpt(
      wasm,

      "--minify-imports-and-exports-and-modules",
      ...strip,
    );
    followRenames(join(folder, "engine.js"), JSON.parse(renames));
  } else {
    wasmOpt(join(folder, "engine_bg.wasm"), "-O3", ...strip);
  }
  runOwn("deflate", wasm, join(folder, "engine.zlib"));
}

/**
 * Gives the bindings the short names that wasm-opt chose. The long ones hold hashes, which don't compress.
 * @param {string} bindings
 * @param {{ imports: [string, string, string][], exports: [string, string][] }} renames
 */
function followRenames(bindings, { imports, exports }) {
  let source = readFileSync(bindings, "utf8").replace(`"${imports[0][0]}":`, "a:");
  for (const [, long, short] of imports) source = source.replace(`${long}:`, () => `${short}:`);
  for (const [long, short] of exports)
    source = source.replace(new RegExp(`wasm\\.${long}\\b`, "g"), () => `wasm.${short}`);
  // We always hand over bytes, so the loader for responses can go.
  writeFileSync(bindings, source.replace("await __wbg_load(", "await WebAssembly.instantiate("));
}
