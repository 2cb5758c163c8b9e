// What runs a learner's program in the page: a worker for each language, and the files that it loads.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "esbuild";
import { shortHash } from "./fresh.js";
import { root, start } from "./shell.js";

const store = join(root, "target/runtimes");
const PYODIDE = "node_modules/pyodide";
const CLANG = "node_modules/@yowasp/clang/gen";

/**
 * JavaScript needs only a small worker, which stays outside the folder that a site may leave out.
 * @type {Record<string, { folder: string, worker?: string, files: string[] }>}
 */
const RUNTIMES = {
  javascript: { folder: "workers", worker: "javascript/worker.js", files: [] },
  wasi: { folder: "workers", worker: "c/wasi.js", files: [] },
  python: {
    folder: "runtimes",
    worker: "python/worker.js",
    files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => `${PYODIDE}/${name}`),
  },
  clang: {
    folder: "runtimes",
    worker: "c/compiler.js",
    files: [
      ...["core", "core2", "core3", "core4"].map((part) => `${CLANG}/llvm.${part}.wasm`),
      `${CLANG}/llvm-resources.tar`,
    ],
  },
  iostream: { folder: "runtimes", files: ["iostream.pch"] },
  everything: { folder: "runtimes", files: ["everything.pch"] },
};

export const WORKERS = Object.values(RUNTIMES).flatMap(({ worker }) =>
  worker ? join(root, "www/src/runners", worker) : [],
);

/** Whatever the large files are made from. They are named for it, so that a name is known before its file is made. */
const version = () =>
  shortHash(
    [
      `${PYODIDE}/package.json`,
      `${CLANG}/../package.json`,
      "www/build/precompile.js",
      "www/src/runners/c/flags.js",
      "crate/judge/harnesses/stdc++.h",
    ]
      .map((path) => readFileSync(join(root, path), "utf8"))
      .join(),
  );

/** Some servers would take `.gz` for an encoding, and the browser would then unpack it. */
const largeFiles = () =>
  Object.entries(RUNTIMES).flatMap(([runtime, { folder, files }]) =>
    files.map((source) => ({
      runtime,
      source,
      path: `${folder}/${runtime}/${basename(source)}.${version()}.bin`,
    })),
  );

/** @type {Map<string, Promise<void>>} */
const packing = new Map();

/**
 * Gzips a file into the store, since static hosts don't. A header is precompiled first.
 * @param {{ source: string, path: string }} file
 */
function pack({ source, path }) {
  const packed = join(store, path);
  const work = async () => {
    console.error(`Packing ${basename(source)}…`);
    mkdirSync(dirname(packed), { recursive: true });
    const raw = source.endsWith(".pch") ? join(store, source) : join(root, source);
    if (source.endsWith(".pch"))
      await start(process.execPath, ["--liftoff-only", "www/build/precompile.js", raw]);
    // A run that is interrupted must leave no part of a file.
    writeFileSync(`${packed}.part`, await promisify(gzip)(readFileSync(raw)));
    renameSync(`${packed}.part`, packed);
  };
  if (!existsSync(packed) && !packing.has(path))
    packing.set(
      path,
      work().finally(() => packing.delete(path)),
    );
  return packing.get(path);
}

export async function packAllRuntimes() {
  for (const file of largeFiles()) await pack(file);
}

/**
 * Puts one large file into a site, if `path` is that of one.
 * @type {(path: string, dist: string) => Promise<void>}
 */
export async function packRuntimeFile(path, dist) {
  const file = largeFiles().find((file) => file.path === path);
  if (!file) return;
  await pack(file);
  cpSync(join(store, path), join(dist, path));
}

/** @param {string} entry */
async function bundleWorker(entry) {
  const { outputFiles } = await build({
    entryPoints: [join(root, "www/src/runners", entry)],
    bundle: true,
    minify: true,
    write: false,
    // A frame with a blank origin can't start a module worker.
    format: "iife",
    target: "es2022",
    logLevel: "error",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///runtime/worker.js"' },
    loader: { ".py": "text", ".h": "text" },
    alias: { "#harnesses": join(root, "crate/judge/harnesses") },
  });
  return outputFiles[0].contents;
}

/** @param {Uint8Array} bytes */
const describe = (bytes) => ({ size: bytes.length, hash: createHash("sha256").update(bytes).digest("hex") });

/**
 * Writes them into the site, and gives the list that the page works from.
 * @param {string} dist
 * @param {{ isLazy?: boolean }} options leaves the large files to `packRuntimeFile`
 */
export async function writeRuntimes(dist, { isLazy } = {}) {
  /** @type {Record<string, { name: string, path: string, size: number, hash: string }[]>} */
  const manifest = {};
  for (const [runtime, { folder, worker }] of Object.entries(RUNTIMES)) {
    manifest[runtime] = [];
    if (!worker) continue;
    const bytes = await bundleWorker(worker);
    // A host may minify a `.js` file again, which would change its hash.
    const path = `${folder}/${runtime}/worker.js.${shortHash(bytes)}.bin`;
    mkdirSync(dirname(join(dist, path)), { recursive: true });
    writeFileSync(join(dist, path), bytes);
    manifest[runtime].push({ name: "worker.js", path, ...describe(bytes) });
  }
  for (const { runtime, source, path } of largeFiles()) {
    if (!isLazy) await packRuntimeFile(path, dist);
    manifest[runtime].push({
      name: basename(source),
      path,
      ...(isLazy ? { size: 0, hash: "" } : describe(readFileSync(join(dist, path)))),
    });
  }
  // A page that has been left open compares this with its own.
  writeFileSync(join(dist, "runtimes.json"), JSON.stringify(manifest));
  return manifest;
}
