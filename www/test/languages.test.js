// The two runtimes that are downloaded. `.ci/slow/languages.test.js` gives them many more programs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { judge, openJudge } from "./support/judge.js";
import { program, WRONG_STEP_BACK } from "./support/programs.js";

test("Python and C++ run in the page, and a bug in either is named", async () => {
  const page = await openJudge();
  for (const name of ["distances.py", "queue.cpp"]) {
    const { verdict, causes } = await judge(page, { name, source: program(name, ...WRONG_STEP_BACK) });
    assert.deepEqual([verdict, causes], ["wrong-answer", ["wrong-step-back"]], name);
  }
});
