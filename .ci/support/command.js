// The command, in a folder of its own.

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../www/build/shell.js";

export const folder = mkdtempSync(join(tmpdir(), "marble-"));
// A copy, since the tests of the packages build in the same folder meanwhile.
export const marbleEscape = join(folder, "marble-escape");
cpSync(join(root, "target/debug/marble-escape"), marbleEscape);

export const command = (words, env = {}) =>
  spawnSync(marbleEscape, words, {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C", ...env },
  });
