// Each listing of the tutorial, judged with this machine's Python, GCC and JDK.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init, trace } from "marble-escape";
import { root } from "../../www/build/shell.js";
import { RECORDINGS } from "../../www/build/tutorial/post.js";
import { FILES, programAt } from "../../www/build/tutorial/programs.js";
import { record } from "../../www/build/tutorial/record.js";
import { inputOf, STAGES } from "../../www/build/tutorial/stages.js";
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

const COMMANDS = {
  python: "python3 solution.py",
  cpp: "g++ -std=c++17 solution.cpp && ./a.out",
  java: "java Main.java",
};

function outputOf(source, language, input) {
  const cwd = join(folder, language);
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, FILES[language]), source);
  const { stdout, stderr } = spawnSync("sh", ["-c", COMMANDS[language]], { cwd, input, encoding: "utf8" });
  return stdout.trim() || stderr;
}

for (const language of Object.keys(FILES)) {
  test(`each stage in ${language} prints what its chapter says`, () => {
    for (const [stage, { prints }] of Object.entries(STAGES))
      assert.equal(outputOf(programAt(stage, language), language, inputOf(stage)), prints, stage);
    assert.equal(outputOf(programAt("visited", language), language, inputOf("limit")), "11");
  });
}

test("the trees have the tilts that their listings make, in the same order", async () => {
  await init();
  for (const [stage, strategy] of [
    ["dfs", "dfs"],
    ["sequences", "brute-force"],
  ]) {
    const telling = programAt(stage, "python").replace(/^def tilt.*\n/m, '$&    print("LRUD"[d], end="")\n');
    const { events } = await trace(inputOf(stage), { strategy });
    const made = events.map(({ moves }) => moves.at(-1)).join("");
    assert.equal(outputOf(telling, "python", inputOf(stage)), made + STAGES[stage].prints, stage);
  }
});

test("the stored recordings are what the page records today", async () => {
  assert.deepEqual(await record(), JSON.parse(readFileSync(RECORDINGS, "utf8")));
});
