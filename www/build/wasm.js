// Rust to WebAssembly: cargo, then wasm-bindgen, and for a release wasm-opt. It needs no npm package until then.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { unlessFresh } from "./fresh.js";
import { root, start, startTool } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Everything else is built for size. */
const FOR_SPEED = ["puzzle", "recording", "wasm"].flatMap((name) => [
  "--config",
  `profile.wasm.package.marble-escape-${name}.opt-level=3`,
]);

/** For wasm-opt. */
const FOR_SIZE = [
  "--one-caller-inline-max-function-size=1000",
  ...["-Oz", "--gufa"],
  ...["--flatten", "--rereloop", "-Oz", "-Oz"],
  ...["--flatten", "--rereloop", "-Oz", "-Oz"],
  "--low-memory-unused",
  "--zero-filled-memory",
  "--reorder-functions-by-name",
];

/** `crate/wasm/Cargo.toml` says what the features add. */
export const ENGINES = {
  tools: { flags: ["--features", "tools", ...FOR_SPEED], isLight: false },
  lessons: { flags: ["--features", "lessons"], isLight: true },
  page: { flags: ["--features", "page"], isLight: true },
  player: { flags: [], isLight: true },
};
/** @typedef {keyof typeof ENGINES} EngineName */

/** Of an engine, from the project's root. */
export const RUST_SOURCES = ["i18n", "puzzle", "mistakes", "recording", "figure", "judge", "wasm"].map(
  (name) => `crate/${name}`,
);
const TOOLS = [
  "Cargo.lock",
  "Cargo.toml",
  ".cargo",
  "www/build/wasm.js",
  "www/build/bindgen",
  "package-lock.json",
];
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/**
 * Where an engine's `engine.js`, `engine.d.ts` and `engine.zlib` are.
 * @param {EngineName | "dev"} name
 */
export const engineFolder = (name) => join(root, "target/engines", name);

/** @param {string[]} flags */
const cargoBuild = (...flags) =>
  start("cargo", ["build", "--quiet", "--locked", "--target-dir", target, ...flags]);
const buildBindgen = () => cargoBuild("--package", "bindgen");
/** @param {string[]} flags */
const buildWasm = (...flags) =>
  cargoBuild("--package", "marble-escape-wasm", "--target", WASM_TARGET, ...flags);
/** @type {(wasm: string, folder: string, ...flags: string[]) => Promise<void>} */
const bind = (...words) => start(join(target, "debug/bindgen"), words);

/**
 * A script holds its engine as base64, which gzip shrinks well only if the bytes are compressed already.
 * @type {(folder: string, compress: (wasm: Buffer) => Uint8Array | Promise<Uint8Array>) => Promise<void>}
 */
const deflate = async (folder, compress) =>
  writeFileSync(join(folder, "engine.zlib"), await compress(readFileSync(join(folder, "engine_bg.wasm"))));

/** One engine that has everything, built as quickly as it can be. */
export async function buildDevEngine() {
  await Promise.all([buildWasm(), buildBindgen()]);
  await bind(join(target, WASM_TARGET, "debug/engine.wasm"), engineFolder("dev"));
  await deflate(engineFolder("dev"), (wasm) => deflateSync(wasm, { level: 1 }));
}

/** Cargo keeps only the last engine that it linked, hence our own stamp. */
export const buildEngines = () =>
  unlessFresh(join(root, "target/engines/stamp"), [...RUST_SOURCES, ...TOOLS], async () => {
    // Panic locations would otherwise put the builder's folders into the script.
    const remap = JSON.stringify([
      `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
    ]);
    const common = [
      "--profile",
      "wasm",
      "--no-default-features",
      "--config",
      `target.${WASM_TARGET}.rustflags=${remap}`,
    ];
    const bindgen = buildBindgen();
    const finishing = [];
    for (const [name, { flags, isLight }] of Object.entries(ENGINES)) {
      console.error(`Building the ${name} engine…`);
      await buildWasm(...common, ...flags);
      const folder = engineFolder(/** @type {EngineName} */ (name));
      cpSync(join(target, WASM_TARGET, "wasm/engine.wasm"), join(folder, "compiled.wasm"));
      finishing.push(bindgen.then(() => finish(folder, isLight)));
    }
    await Promise.all(finishing);
  });

/** @type {(folder: string, isLight: boolean) => Promise<void>} */
async function finish(folder, isLight) {
  const wasm = join(folder, "engine_bg.wasm");
  await bind(join(folder, "compiled.wasm"), folder, ...(isLight ? ["--trap-panics"] : []));
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  await startTool("binaryen/bin/wasm-opt", [wasm, "-o", wasm, ...(isLight ? FOR_SIZE : ["-O2"]), ...strip]);
  // Zopfli writes the same format 5% tighter, and much more slowly.
  const { zlibAsync } = await import("@gfx/zopfli");
  await deflate(folder, (bytes) =>
    isLight ? zlibAsync(bytes, { numiterations: 5 }) : deflateSync(bytes, { level: 9 }),
  );
}
