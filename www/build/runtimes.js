// What runs a learner's program in the page: a worker for each language, and the files that it loads.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "esbuild";
import { unlessFresh } from "./fresh.js";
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
  iostream: { folder: "runtimes", files: ["target/runtimes/iostream.pch"] },
  everything: { folder: "runtimes", files: ["target/runtimes/everything.pch"] },
};

/** Gzips the large files, since static hosts don't. It takes half a minute, and so is done once. */
export const packRuntimes = () =>
  unlessFresh(
    join(store, "stamp"),
    [
      `${PYODIDE}/package.json`,
      `${CLANG}/../package.json`,
      "www/build/precompile.js",
      "www/src/runners/c/flags.js",
      "crate/harnesses/stdc++.h",
    ],
    async () => {
      console.error("Packing the runtimes…");
      mkdirSync(store, { recursive: true });
      await start(process.execPath, ["--liftoff-only", "www/build/precompile.js", store]);
      for (const path of Object.values(RUNTIMES).flatMap(({ files }) => files))
        writeFileSync(
          join(store, `${basename(path)}.gz`),
          await promisify(gzip)(readFileSync(join(root, path))),
        );
    },
  );

function readTracer() {
  const folder = join(root, "www/src/runners/python/tracer");
  const names = readdirSync(folder).filter((name) => name.endsWith(".py"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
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
    define: { "import.meta.url": '"file:///runtime/worker.js"', TRACER: JSON.stringify(readTracer()) },
    loader: { ".py": "text", ".h": "text" },
    plugins: [
      {
        name: "harnesses",
        setup: (plugin) =>
          plugin.onResolve({ filter: /^#harnesses\// }, ({ path }) => ({
            path: join(root, "crate", path.slice(1)),
          })),
      },
    ],
  });
  return outputFiles[0].contents;
}

/**
 * Writes them into the site, each named for its content, and gives the list that the page works from.
 * @param {string} dist
 */
export async function writeRuntimes(dist) {
  const lists = Object.entries(RUNTIMES).map(async ([runtime, { folder, worker, files }]) => {
    /** @type {(name: string, bytes: Uint8Array, extension: string) => { name: string, path: string, size: number }} */
    const write = (name, bytes, extension) => {
      const hash = createHash("sha1").update(bytes).digest("hex").slice(0, 10);
      const path = `${folder}/${runtime}/${name}.${hash}.${extension}`;
      mkdirSync(dirname(join(dist, path)), { recursive: true });
      writeFileSync(join(dist, path), bytes);
      return { name, path, size: bytes.length };
    };
    // Some servers would take `.gz` for an encoding, and the browser would then unpack it.
    const packed = files
      .map((path) => basename(path))
      .map((name) => write(name, readFileSync(join(store, `${name}.gz`)), "bin"));
    return [runtime, worker ? [write("worker.js", await bundleWorker(worker), "js"), ...packed] : packed];
  });
  const manifest = Object.fromEntries(await Promise.all(lists));
  cpSync(join(root, "www/src/runners/NOTICE.txt"), join(dist, "runtimes/NOTICE.txt"));
  return manifest;
}
