// Skipping slow work whose inputs haven't changed.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root, run } from "./shell.js";

/** @param {string[]} paths */
function fingerprint(paths) {
  const hash = createHash("sha256").update(run("rustc", ["--version"], { stdio: "pipe" }));
  /** @param {string} path */
  const add = (path) => {
    if (!statSync(path).isDirectory()) hash.update(path).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  for (const path of paths) add(resolve(root, path));
  return hash.digest("hex");
}

/** @type {(stamp: string, inputs: string[], work: () => Promise<unknown>) => Promise<void>} */
export async function unlessFresh(stamp, inputs, work) {
  const digest = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await work();
  writeFileSync(stamp, digest);
}

/** @param {string | Uint8Array} content */
export const shortHash = (content) => createHash("sha1").update(content).digest("hex").slice(0, 10);
