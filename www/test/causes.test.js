// From a wrong answer to its cause: findings, typed outputs, and stepping through Python.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { canvasPixels, eventually, openPlayground, paste, press, says } from "./support/browser.js";
import { judge, openJudge } from "./support/judge.js";
import { blob, COLORS } from "./support/pixels.js";
import { lineOf, program } from "./support/programs.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("every mistake has wrong and right code in three languages, and the gallery shows it", async () => {
  const samples = JSON.parse(read("crate/mistake-code.json"));
  assert.deepEqual(Object.keys(samples), read("crate/src/mistakes/catalogue.rs").match(/(?<=id: ")[\w-]+/g));
  for (const sample of Object.values(samples))
    for (const language of ["python", "cpp", "java"])
      assert.match(sample[language].map((line) => line[0]).join(""), /-.*\+/);

  const page = await openPlayground("mistake=first-win");
  await says(page, "#sample del", /print\(count \+ 1\); exit/);
  await press(page, "Java");
  await says(page, "#sample ins", /Math\.min/);
});

test("typed outputs are only possible causes, and each further board narrows them", async () => {
  const page = await openPlayground("mode=mistakes");
  const possible = () => page.locator("#diagnosis .chips button:not(.primary)").allTextContents();
  await paste(page, "3 6\n######\n#OBR.#\n######");
  await page.locator("#printed").pressSequentially("1");
  await says(page, "#diagnosis .chips", /^Possible causes:Winning as soon as red drops/);

  await paste(page, "3 6\n######\n#ORB.#\n######");
  await page.locator("#printed").pressSequentially("1");
  await says(page, "#diagnosis .chips", /1 other board counts too/);
  assert.deepEqual(await possible(), ["Winning as soon as red drops", "Forget them"]);
  await press(page, "Forget them");
  await eventually(async () => (await possible()).includes("Writing a marble over the hole"), true);

  const before = await page.locator("#text").inputValue();
  await press(page, "Narrow it down: try another board");
  await says(page, "#diagnosis .chips", /^Run your program on this board too/);
  assert.notEqual(await page.locator("#text").inputValue(), before);
});

test("a bug outside the list gets no cause, and findings with their boards", async () => {
  const page = await openJudge();
  const source = program(
    "lines.cjs",
    'rows[y + dy][x + dx] === "#"',
    'count === 6 || rows[y + dy][x + dx] === "#"',
  );
  const { causes, findings, text } = await judge(page, { name: "a.js", source });
  assert.deepEqual([causes, findings], [[], ["long-roll"]]);
  assert.match(text, /roll 7 cells or more/);
  await eventually(
    async () => blob(await canvasPixels(page, ".witnesses canvas"), 10, COLORS.red).area > 0.1,
    true,
  );
  await assertAccessible(page);
});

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
