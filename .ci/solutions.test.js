// The tutorial's solutions, judged by `marble-escape check`.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root, run } from "../www/build/shell.js";

const built = mkdtempSync(join(tmpdir(), "marble-"));
// A copy, since the tests of the packages build in the same folder meanwhile.
const marbleEscape = join(built, "marble-escape");
cpSync(join(root, "target/debug/marble-escape"), marbleEscape);
const source = (name) => join(root, "www/tutorial/solutions", name);

for (const [language, compile, command] of [
  [
    "C++",
    ["g++", "-std=c++17", "-O2", "-Wall", "-Werror", "-o", join(built, "a.out"), source("solution.cpp")],
    [join(built, "a.out")],
  ],
  [
    "Java",
    ["javac", "-Werror", "-d", built, source("Main.java")],
    ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", built, "Main"],
  ],
  ["Python", [], ["python3", source("solution.py")]],
]) {
  test(`the ${language} solution passes check`, () => {
    if (compile.length) run(compile[0], compile.slice(1));
    const check = ["check", "--timeout", "30", "--", ...command];
    assert.match(
      run(marbleEscape, check, { stdio: ["ignore", "pipe", "inherit"] }),
      /^Passed: all \d+ boards/,
    );
  });
}
