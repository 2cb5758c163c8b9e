// From a wrong answer to its cause: findings, typed outputs, and stepping through Python.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { canvasPixels, eventually, openPlayground, PHONE, paste, press, says } from "./support/browser.js";
import { judge, openJudge } from "./support/judge.js";
import { blob, COLORS } from "./support/pixels.js";
import { program } from "./support/programs.js";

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
  // The recorder changes what this prints, so its outputs are all that there is to go by.
  const shy = "const LONGEST = function () { return 1; }.toString().length < 30 ? 6 : 99;\n";
  const stop = 'rows[y + dy][x + dx] === "#"';
  const source = shy + program("lines.cjs", stop, `count === LONGEST || ${stop}`);
  const { causes, findings } = await judge(page, { name: "a.js", source });
  assert.deepEqual([causes, findings], [[], ["tilt"]]);
  await eventually(
    async () => blob(await canvasPixels(page, ".witnesses canvas"), 10, COLORS.red).area > 0.1,
    true,
  );
  await assertAccessible(page);
});

test("a chosen cause prints what the program printed, and comes into sight on a phone", async () => {
  const board = encodeURIComponent("#####/#O.##/#B..#/#..##/##R.#/#...#/#####");
  const page = await openPlayground(`mode=mistakes&board=${board}`, PHONE);
  await page.fill("#printed", "-1");
  await press(page, "Keeping two separate visited grids");
  await says(page, "#player b.bad", "✗ With the mistake: prints -1");
  await eventually(
    async () => (await page.locator("#player b.bad").boundingBox()).y < PHONE.viewport.height,
    true,
  );
  await page.reload();
  await says(page, "#player b.bad", "✗ With the mistake: prints -1");
});

test("no output is an output, and an output counts only for its own problem", async () => {
  const page = await openPlayground("mode=mistakes&board=me1-3x6-RBwO");
  await page.getByLabel("It printed nothing").check();
  await says(page, "#diagnosis .chips", /Printing nothing when there is no win/);
  await page.selectOption("#problem", "13459");
  assert.equal(await page.getByLabel("It printed nothing").isChecked(), false);
  await paste(page, "3 6\n######\n#OBR.#\n######");
  await page.fill("#printed", "1");
  await says(
    page,
    "#diagnosis .chips",
    /^Possible causes:Winning as soon as red drops(?!.*other board counts)/,
  );
});
