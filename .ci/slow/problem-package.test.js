// `marble-escape package`, as Kattis's own tools and the page see it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../www/build/shell.js";
import { inside, pressInside } from "../../www/test/support/browser.js";
import { openJudge } from "../../www/test/support/judge.js";
import { PROBLEMS, solving } from "../../www/test/support/programs.js";
import { command, folder } from "../support/command.js";

const filesIn = (place) =>
  Object.fromEntries(
    readdirSync(place, { recursive: true })
      .filter((name) => statSync(join(place, name)).isFile())
      .map((name) => [name, readFileSync(join(place, name), "utf8")]),
  );

function pack(name, ...flags) {
  const { status, stderr } = command(["package", "--out", name, ...flags]);
  assert.equal(status, 0, stderr);
  return filesIn(join(folder, name));
}
const exec = (name, words, options) => spawnSync(name, words, { cwd: folder, encoding: "utf8", ...options });

for (const problem of PROBLEMS) {
  test(`verifyproblem accepts the package of ${problem}`, () => {
    const files = pack(`marble${problem}`, "--problem", `${problem}`, "--seed", `${problem}`);
    assert.ok(Object.keys(files).filter((name) => name.includes("wrong_answer")).length >= 6);
    const verifyproblem = join(root, "target/problemtools/bin/verifyproblem");
    const { status, stdout, stderr } = exec(verifyproblem, [`marble${problem}`, "--threads", "2"]);
    assert.equal(status, 0, stdout + stderr);
    assert.deepEqual((stdout + stderr).match(/^(WARNING|ERROR) \w+ \w+/gm), ["WARNING Missing uuid"]);
  });
}

test("the validator of 15644 takes any shortest win, and nothing else", () => {
  pack("moves", "--problem", "15644");
  const built = exec("g++", [
    "-Wall",
    "-Werror",
    "-o",
    "validate",
    "moves/output_validators/moves/validate.cpp",
  ]);
  assert.equal(built.status, 0, built.stderr);
  const statuses = (board, outputs) => {
    writeFileSync(join(folder, "in"), board);
    writeFileSync(join(folder, "ans"), "2\nRD\n");
    return outputs.map((input) => exec("./validate", ["in", "ans", "."], { input }).status);
  };
  const [right, wrong] = [
    ["2\nRD\n", " 2 DR\r\n"],
    ["2\nRR", "2", "2\nrd", "3\nLRD", "-1", "2\nRD\n0", "2\nRDL", ""],
  ];
  const open = "5 7\n#######\n#R..#B#\n#...###\n#..O###\n#######\n";
  assert.deepEqual(statuses(open, [...right, ...wrong]), [...right.map(() => 42), ...wrong.map(() => 43)]);
  assert.deepEqual(statuses("5 5\n#####\n#BR.#\n#...#\n#..O#\n#####\n", ["2\nDR"]), [43]);
});

test("flat tests have the answers of another program, and a seed has its own", () => {
  const [one, other] = [pack("one", "--flat"), pack("other", "--flat", "--seed", "2")];
  const count = Object.keys(one).filter((name) => name.endsWith(".in")).length;
  assert.ok(count > 105 && count < 145, `${count}`);
  writeFileSync(join(folder, "queue.cpp"), solving("queue.cpp", 13460));
  exec("g++", ["-o", "queue", "queue.cpp"]);
  for (let i = 1; i <= count; i++)
    assert.equal(exec("./queue", [], { input: one[`${i}.in`] }).stdout.trim(), one[`${i}.out`].trim());
  const shared = Object.keys(one).filter(
    (name) => name.endsWith(".in") && Object.values(other).includes(one[name]),
  );
  assert.ok(shared.length < 28, `${shared}`);
  assert.deepEqual(pack("again", "--flat", "--seed", one["seed.txt"].trim()), one);
  assert.notEqual(pack("third", "--flat", "--problem", "15644")["seed.txt"], one["seed.txt"]);
  assert.ok(existsSync(join(folder, "third/checker.cpp")));

  const refused = command(["package", "--out", "one"]);
  assert.deepEqual(
    [refused.status, /not empty/.test(refused.stderr), existsSync(join(folder, "one/data"))],
    [2, true, false],
  );
});

test("the page's ZIP holds what the command writes", async () => {
  const page = await openJudge("problem=15644");
  await (await inside(page.getByLabel("Seed"))).fill("77");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    pressInside(page, "Download the package (ZIP)"),
  ]);
  assert.equal(exec("python3", ["-m", "zipfile", "--extract", await saved.path(), "unzipped"]).status, 0);
  assert.deepEqual(filesIn(join(folder, "unzipped")), pack("written", "--problem", "15644", "--seed", "77"));
});
