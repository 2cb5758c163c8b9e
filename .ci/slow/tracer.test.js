// Stepping through Python in the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../../www/test/support/axe.js";
import { press, says } from "../../www/test/support/browser.js";
import { judge, openJudge } from "../../www/test/support/judge.js";
import { lineOf, program } from "../../www/test/support/programs.js";

const _read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("Python is stepped through with its own marbles, and the jump lands in the faulty tilt", async () => {
  const page = await openJudge();
  const source = program("distances.py", "nby -= dy[d]", "nby -= 0");
  await judge(page, { name: "a.py", source });
  await press(page, "Step through my code on this board");
  await page.locator(".steps").waitFor({ timeout: 120_000 });
  await press(page, "Jump to where it goes wrong");
  await says(page, ".stepper .note:visible", /rules can't reach/);
  await says(page, ".cm-line.current", /if not visited/);
  await says(page, ".names", /^Red: nry, nrx = (\(\d, \d\))\nBlue: nby, nbx = \1$/);
  assert.match(await page.locator(".truth marble-escape").getAttribute("moves"), /^[UD]$/);
  await assertAccessible(page);

  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await says(
    page,
    ".stepper > [role=status]",
    new RegExp(`about to run line ${lineOf(source, "nby -= 0")}$`),
  );

  await page.getByText("Choose the marbles' variables").click();
  for (const [i, name] of ["ry", "rx", "by", "bx"].entries())
    await page.locator(".chooser select").nth(i).selectOption(name);
  await press(page, "Use these");
  await page.locator(".steps").waitFor({ timeout: 120_000 });
  await says(page, ".names", /^Red: ry, rx = /);

  await page.locator(".cm-content").click();
  await page.keyboard.type("#");
  await page.locator(".stepper").waitFor({ state: "hidden" });
});

test("a position that is never explored is shown, and a long trace says that it was cut", async () => {
  const page = await openJudge();
  const step = async (source) => {
    await judge(page, { name: "a.py", source });
    await press(page, "Step through my code on this board");
    await page.locator(".steps").waitFor({ timeout: 120_000 });
  };
  await step(
    program(
      "cells.py",
      "(new_red, new_blue) not in",
      "new_red not in",
      "add((new_red, new_blue))",
      "add(new_red)",
    ),
  );
  await press(page, "Jump to where it goes wrong");
  await says(page, ".stepper .note:visible", /never explores it/);
  await says(page, ".cm-line.current", /if new_red not in seen/);

  // The tilt and its win are right here, so no line of the search may be blamed.
  await step(program("pruned.py", "best <= 10", "best < 10"));
  await says(page, ".stepper .remarks", /can't tell at which line/);

  await step('if input() == "3 5":\n    for i in range(9000):\n        j = i\nprint(-1)');
  await says(page, ".stepper .remarks", /Only its first 10,000 steps.*couldn't tell which variables/);
});
