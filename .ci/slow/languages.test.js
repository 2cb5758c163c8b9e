// Programs in each language, judged in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HABITS, steadyNotes } from "../../www/test/support/habits.js";
import { judge, openJudge } from "../../www/test/support/judge.js";
import { lineOf, PROBLEMS, SOLUTIONS, solving, WRONG_STEP_BACK } from "../../www/test/support/programs.js";

for (const name of SOLUTIONS.filter((name) => name !== "Main.java")) {
  const extension = name.replace("cjs", "js").replace(/.*\./, ".");

  test(`${extension}: right and wrong programs for all four problems, and programs as people save them, with no network`, async (context) => {
    const page = await openJudge();
    await judge(page, { name, source: "?" });
    await page.context().setOffline(true);

    for (const problem of PROBLEMS) {
      await page.click(`.ladder [value="${problem}"]`);
      const right = await judge(page, { name, source: solving(name, problem) });
      assert.equal(right.verdict, "accepted", right.text);
      const wrong = await judge(page, { name, source: solving(name, problem, ...WRONG_STEP_BACK) });
      assert.equal(wrong.verdict, "wrong-answer", wrong.text);
      assert.notEqual(wrong.printed, wrong.expected);
    }

    await page.click('.ladder [value="13460"]');
    for (const [title, file, verdict, notes = [], more = {}] of HABITS) {
      if (!file.name.endsWith(extension)) continue;
      const started = Date.now();
      const report = await judge(page, file);
      context.diagnostic(`${title}: ${Date.now() - started} ms`);
      assert.deepEqual(
        [title, report.verdict, steadyNotes(report.notes)],
        [title, verdict, notes],
        `${title}\n${report.text}`,
      );
      if (more.line) assert.equal(report.line, lineOf(file.source, more.line), title);
      if (more.errors) assert.match(report.errors, more.errors);
      if (more.says) assert.match(report.text, more.says);
    }
  });
}
