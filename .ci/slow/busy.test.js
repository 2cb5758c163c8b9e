// Right programs that use a good part of their time, on a machine whose cores are all kept busy.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { after, test } from "node:test";
import { judge, openJudge } from "../../www/test/support/judge.js";
import { program } from "../../www/test/support/programs.js";
import { reportOn } from "../support/command.js";

const RUNS = Number(process.env.BUSY_RUNS ?? 2);
const hogs = Array.from({ length: 2 * availableParallelism() }, () =>
  spawn("sh", ["-c", "while :; do :; done"]),
);
after(() => hogs.map((hog) => hog.kill()));

/** It works for about a second of CPU on one board, the first. */
const source = program(
  "recursive.c",
  "return 0;\n}",
  'if (strstr(map, "#R...O..B#")) for (volatile unsigned i = 0; i < 600000000; i++);\nreturn 0;\n}',
);

test("check accepts it every time", () => {
  const verdicts = Array.from({ length: RUNS }, () => reportOn({ name: "a.c", source }).verdict);
  assert.deepEqual(verdicts, Array(RUNS).fill("accepted"));
});

test("the page accepts it every time", async () => {
  const page = await openJudge();
  for (let run = 0; run < RUNS; run++)
    assert.equal((await judge(page, { name: "a.c", source })).verdict, "accepted");
});
