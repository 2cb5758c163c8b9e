// `marble-escape check FILE`, with this machine's Python, Node, GCC and JDK.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../www/build/shell.js";
import { program } from "../www/test/support/programs.js";
import { check, command, folder, marbleEscape, reportOn } from "./support/command.js";

test("the tutorial's breadth-first search is accepted in each language", () => {
  for (const name of ["solution.py", "solution.cpp", "Main.java"]) {
    const source = readFileSync(join(root, "www/tutorial/solutions/bfs", name));
    assert.equal(reportOn({ name, source }, "--random", "20").verdict, "accepted", name);
  }
});

test("a missing tool is named", () => {
  for (const [name, tool] of [
    ["a.py", /python3/],
    ["a.cpp", /g\+\+/],
    ["a.js", /node/],
    ["A.java", /javac/],
  ]) {
    const { status, stderr } = check({ name, source: "int main() {}" }, [], { PATH: folder });
    assert.equal(status, 2);
    assert.match(stderr, tool);
  }
});

test("a Korean locale gives Korean, and CP949 error output is decoded", () => {
  const source = '#include <stdio.h>\nint main(void) { fputs("\\xb1\\xb8\\xbd\\xbd", stderr); return 3; }';
  const { stdout } = check({ name: "a.c", source }, [], { LC_ALL: "ko_KR.UTF-8" });
  assert.match(stdout, /^런타임 에러\n.*오류 출력:\n {2}구슬\n/s);
});

test("a time-out and Ctrl+C each end the program's children", async () => {
  const pidFile = join(folder, "pids");
  const source = `#include <stdlib.h>\n#include <stdio.h>\n#include <unistd.h>\nint main(void) { execlp("sh", "sh", "-c", "sleep 300 & echo $! >> ${pidFile}; wait", NULL); }`;
  const isRunning = (pid) =>
    existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  const pids = () => readFileSync(pidFile, "utf8").split("\n").filter(Boolean);
  const assertAllEnded = async () => {
    for (let tries = 0; tries < 100 && pids().some(isRunning); tries++) await sleep(50);
    assert.deepEqual([pids().length > 0, pids().filter(isRunning)], [true, []]);
  };

  assert.equal(reportOn({ name: "forks.c", source }, "--timeout", "1").verdict, "time-limit");
  await assertAllEnded();

  writeFileSync(pidFile, "");
  const child = spawn(marbleEscape, ["check", "--timeout", "200", "forks.c"], {
    cwd: folder,
    stdio: "ignore",
  });
  while (pids().length === 0 && child.exitCode === null) await sleep(50);
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [130, null]);
  await assertAllEnded();
});

test("after --, a script is a command", () => {
  writeFileSync(join(folder, "run.py"), "#!/bin/sh\necho -1", { mode: 0o755 });
  const { stdout } = spawnSync(marbleEscape, ["check", "--json", "--", "./run.py"], { cwd: folder });
  const { boards, counterexample } = JSON.parse(stdout);
  assert.deepEqual([boards < 600, counterexample.printed], [true, "-1"]);
  assert.equal(reportOn({ name: "run.py", source: program("cells.py") }).verdict, "accepted");
});

test("time is CPU time, so a program that sleeps past the limit isn't stopped at once", () => {
  const source = program(
    "cells.py",
    "print(search())",
    'import time\nif "#R...O..B#" in grid: time.sleep(1.5)\nprint(search())',
  );
  assert.equal(reportOn({ name: "a.py", source }, "--timeout", "1").verdict, "accepted");
});

test("a limit error that shows only on the first entry at its depth is caught in every order of directions", () => {
  const source = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char map[200]; int n, m; struct { int red, blue, count, axis; } queue[9000];
int roll(int at, int step, int other) {
    while (map[at] != 'O' && map[at + step] != '#' && (at + step != other || map[other] == 'O')) at += step;
    return at;
}
int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", map + i * m);
    int L = -1, R = 1, U = -m, D = m, steps[] = {ORDER}, end = 1;
    queue[0].red = strchr(map, 'R') - map, queue[0].blue = strchr(map, 'B') - map;
    for (int at = 0, count = 0; at < end && count < 10; at++) {
        count = queue[at].count;
        for (int i = 0; i < 4; i++) {
            int step = steps[i], red = queue[at].red, blue = queue[at].blue;
            if (abs(step) == queue[at].axis) continue;
            red = roll(red, step, blue), blue = roll(blue, step, red), red = roll(red, step, blue);
            if (map[blue] == 'O') continue;
            if (map[red] == 'O') return printf("%d", count + 1), 0;
            queue[end].red = red, queue[end].blue = blue, queue[end].count = count + 1, queue[end++].axis = abs(step);
        }
    }
    puts("-1");
}`;
  assert.equal(command(["package", "--flat", "--out", "limit"]).status, 0);
  const inputs = readdirSync(join(folder, "limit"))
    .filter((name) => name.endsWith(".in"))
    .map((name) => readFileSync(join(folder, "limit", name), "utf8"))
    .filter((input) => /^(8 9|9 8)/.test(input));
  const orders = (left) =>
    left ? [...left].flatMap((it) => orders(left.replace(it, "")).map((rest) => [it, ...rest])) : [[]];
  writeFileSync(join(folder, "limit.c"), source);
  for (const order of orders("LRUD")) {
    assert.equal(
      spawnSync("gcc", ["-w", `-DORDER=${order}`, "limit.c", "-o", "limit.out"], { cwd: folder }).status,
      0,
    );
    const outputs = inputs.map((input) => `${spawnSync(join(folder, "limit.out"), { input }).stdout}`);
    assert.ok(outputs.includes("11"), `${order}`);
  }
});
