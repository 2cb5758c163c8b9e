// Programs in each language, judged in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseRung } from "../../www/test/support/browser.js";
import { DIFFERENCES } from "../../www/test/support/differences.js";
import { assertAsListed } from "../../www/test/support/expect.js";
import { HABITS } from "../../www/test/support/habits.js";
import { judge, openJudge } from "../../www/test/support/judge.js";
import { PROBLEMS, SOLUTIONS, solving, WRONG_STEP_BACK } from "../../www/test/support/programs.js";

for (const name of SOLUTIONS.filter((name) => name !== "Main.java")) {
  const extension = name.replace("cjs", "js").replace(/.*\./, ".");

  test(`${extension}: right and wrong programs for all four problems, and programs as people save them, with no network`, async () => {
    const page = await openJudge();
    await judge(page, { name, source: solving(name, 13460) });
    await page.context().setOffline(true);

    for (const problem of PROBLEMS) {
      await chooseRung(page, problem);
      const right = await judge(page, { name, source: solving(name, problem) });
      assert.equal(right.verdict, "accepted", right.text);
      const wrong = await judge(page, { name, source: solving(name, problem, ...WRONG_STEP_BACK) });
      assert.equal(wrong.verdict, "wrong-answer", wrong.text);
      assert.notEqual(wrong.printed, wrong.expected);
    }

    await chooseRung(page, "13460");
    const failures = [];
    for (const entry of [...HABITS, ...DIFFERENCES]) {
      const [title, file, , , more] = entry;
      if (file.name.replace(".mjs", ".js").endsWith(extension)) {
        const report = await judge(page, file);
        try {
          if (more?.isBeyondPage) assert.match(report.text, /^No verdict.*can't tell/);
          else assertAsListed(report, entry);
        } catch (error) {
          failures.push(`${title}: ${error.message}`);
        }
      }
    }
    assert.deepEqual(failures, []);
  });
}

test("in a class, a program that hangs costs only its row", async () => {
  const page = await openJudge();
  const files = Object.entries({ "a.js": "for (;;);", "b.js": solving("lines.cjs", 13460) });
  await page
    .locator("input[name=source]")
    .setInputFiles(
      files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
  await page.locator(".grades[data-state=ended]").waitFor({ timeout: 240_000 });
  const grades = await page.locator("[data-grade]").evaluateAll((all) => all.map((row) => row.dataset.grade));
  assert.deepEqual(grades, ["time-limit", "accepted"]);
});
