// Each listing of the tutorial, judged with this machine's Python, GCC and JDK.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../www/build/shell.js";
import { steadyNotes } from "../../www/test/support/habits.js";
import { folder, reportOn } from "../support/command.js";

const SOLUTIONS = join(root, "www/tutorial/solutions");

for (const search of readdirSync(SOLUTIONS)) {
  for (const name of ["solution.py", "solution.cpp", "Main.java"]) {
    test(`the tutorial's ${search}/${name} is accepted`, () => {
      const source = readFileSync(join(SOLUTIONS, search, name));
      // The slower searches are spared most of the random boards.
      const { verdict, boards, notes } = reportOn(
        { name, source },
        ...(search === "bfs" ? [] : ["--random", "20"]),
      );
      assert.deepEqual(
        [verdict, boards > (search === "bfs" ? 2000 : 400), steadyNotes(notes.map(({ code }) => code))],
        ["accepted", true, []],
      );
    });
  }

  test(`the tutorial's ${search} solutions compile without a warning`, () => {
    const [cpp, java] = ["solution.cpp", "Main.java"].map((name) => join(SOLUTIONS, search, name));
    for (const [tool, ...words] of [
      ["g++", "-std=c++17", "-fsyntax-only", "-Wall", "-Werror", cpp],
      ["javac", "-Werror", "-d", join(folder, "classes"), java],
    ]) {
      const { status, stderr } = spawnSync(tool, words, { encoding: "utf8" });
      assert.equal(status, 0, stderr);
    }
  });
}
