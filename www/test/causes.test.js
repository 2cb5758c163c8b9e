// From a wrong answer to its cause: findings, typed outputs, and stepping through Python.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { canvasPixels, eventually, openPlayground, paste, press, says } from "./support/browser.js";
import { judge, openJudge } from "./support/judge.js";
import { blob, COLORS } from "./support/pixels.js";
import { program } from "./support/programs.js";

const _read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

test("the gallery shows a mistake's wrong and right code", async () => {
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
