// The verdicts in differences.js, against each program alone in a real process, built by the real judge's GCC.
// Other tests hold the page and `check` to the same verdicts.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { furtherBoards } from "../../www/test/mutants/experiment.js";
import { DIFFERENCES } from "../../www/test/support/differences.js";

const BOARDS = furtherBoards(6);
/** The command that builds a file, if any, and the one that runs it. */
const COMMANDS = {
  ".py": ["", "python3 a.py"],
  ".js": ["", "node a.js"],
  ".mjs": ["", "node a.mjs"],
  ".java": ["javac Main.java", "java Main"],
  ".c": ["gcc-11 -std=gnu11 -O2 a.c", "./a.out"],
  ".cpp": ["g++-11 -std=gnu++17 -O2 a.cpp", "./a.out"],
};

function verdictAlone({ name, source }) {
  const [cwd, [build, run]] = [mkdtempSync(join(tmpdir(), "marble-")), COMMANDS[extname(name)]];
  writeFileSync(join(cwd, name), source);
  const exec = (line) => {
    const { PATH, HOME } = process.env;
    const result = spawnSync("sh", ["-c", line], {
      cwd,
      env: { PATH, HOME },
      encoding: "utf8",
      timeout: 60_000,
    });
    assert.notEqual(result.status, 127, result.stderr);
    return result;
  };
  if (exec(build).status !== 0) return "compile-error";
  for (const { input, expected } of BOARDS) {
    writeFileSync(join(cwd, "input"), input);
    const { status, stdout, stderr } = exec(`${run} < input`);
    // We say so before any board is tried.
    if (stderr.includes("Main method not found")) return "compile-error";
    if (status !== 0) return "runtime-error";
    if (stdout.trimEnd() !== expected) return "wrong-answer";
  }
  return "accepted";
}

// Undefined behaviour has no one result to compare with.
for (const [title, file, verdict] of DIFFERENCES.filter(([, , , , more]) => !more?.isUndefined))
  test(`${file.name}: ${title}`, () => assert.equal(verdictAlone(file), verdict));
