// Other people's test cases, which lie outside the project, judged in the page.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../www/build/shell.js";
import { faultOf, judge, openJudge } from "../../www/test/support/judge.js";

const FOLDER = join(root, "../shared/programs");
const read = (name) => readFileSync(join(FOLDER, name), "utf8");
const skip = !existsSync(FOLDER) && "NOT RUN, because ../shared/programs is absent";

test("each case gets its verdict, and a line among those that it lists", { skip }, async () => {
  const page = await openJudge();
  // The page doesn't run Java.
  const cases = JSON.parse(read("cases.json")).filter(({ file }) => !file.endsWith(".java"));
  for (const { name, file, edits, verdict, lines, says = "" } of cases) {
    const source = edits.reduce((text, [from, to]) => text.replace(from, () => to), read(file));
    const report = await judge(page, { name: file, source });
    if (verdict === "rejected") assert.ok(report.verdict && report.verdict !== "accepted", name);
    else if (report.verdict || !says.includes("no verdict")) assert.equal(report.verdict, verdict, name);
    if (!lines) continue;
    const { line } = await faultOf(page);
    assert.ok(line >= lines[0] && line <= lines[1], `${name}: line ${line}`);
  }
});
