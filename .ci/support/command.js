// The command, in a folder of its own.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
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

export function write(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

export function check({ name, source }, flags = [], env = {}) {
  writeFileSync(join(folder, name), source);
  return command(["check", name, ...flags], env);
}

export function reportOn(file, ...flags) {
  const { stdout, stderr, status } = check(file, ["--json", ...flags]);
  assert.ok(stdout, stderr);
  const report = JSON.parse(stdout);
  assert.equal(status, report.verdict === "accepted" ? 0 : 1);
  return report;
}
