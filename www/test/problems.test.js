// Every view obeys the chosen problem.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ELEVEN, TRAP } from "./support/boards.js";
import { eventually, openPlayground, paste, press, says, toLastStep } from "./support/browser.js";

const HEADLINE = ".headline strong";

test("under 15653 the search has no limit, and the gallery doesn't advise one", async () => {
  const page = await openPlayground(`mode=search&board=${ELEVEN}`);
  await toLastStep(page);
  await says(page, HEADLINE, /^No win within 10 tilts/);
  assert.match(await page.locator(".code").innerText(), /== 10/);
  await page.selectOption("#problem", "15653");
  await eventually(async () => /==/.test(await page.locator(".code").innerText()), false);
  await toLastStep(page);
  await says(page, HEADLINE, /^Found [LRUD]{11} in/);
  await press(page, "DFS");
  await says(page, ".lead p", /15653 has no limit.*here, 11\./);
  await toLastStep(page);
  await says(page, HEADLINE, /^Found [LRUD]{11} in/);

  await press(page, "Check my code");
  await page.click("#other-way");
  await page.click("#gallery-title");
  assert.deepEqual(await page.locator("#mistakes button:visible", { hasText: /^Allowing/ }).count(), 0);
  await page.selectOption("#problem", "13460");
  await press(page, "Allowing an eleventh tilt");
  await page.selectOption("#problem", "15653");
  await says(page, ".lead", /^Problem 15653 has no limit/);
});

test("under 13460 an eleventh tilt is too late, in Watch and in Play", async () => {
  const page = await openPlayground(`board=${ELEVEN}&speed=50`);
  await toLastStep(page);
  await says(page, ".sentence", /red drops.*Too late: the limit is 10\.$/);
  const moves = await page.locator("#player").evaluate((player) => player.moves);
  await page.locator("#modes").getByRole("button", { name: "Play" }).click();
  await says(page, HEADLINE, "0 tilts · best 11, over the limit of 10");
  await press(page, "Hint");
  await says(page, ".sentence", /11 tilts to go, which passes the limit of 10/);
  await page.getByPlaceholder("Type moves").click();
  await page.keyboard.type(`${moves}\n`);
  await says(page, `${HEADLINE}.bad`, "Too late: 11 tilts, and the limit is 10");
  await page.selectOption("#problem", "15653");
  await says(page, `${HEADLINE}.good`, "Optimal: wins in 11 tilts");
  await says(page, ".sentence", /Solved!$/);
});

test("under 15644 moves that drop both marbles are wrong, though their count is right", async () => {
  const page = await openPlayground("mode=mistakes&problem=15644");
  await paste(page, "6 5\n#####\n#O..#\n#...#\n#.RB#\n##..#\n#####");
  await page.locator("#printed").pressSequentially("2");
  await says(page, "#diagnosis .chips", /wants the moves after it too/);
  await page.keyboard.type("/UL");
  await says(
    page,
    "#diagnosis .chips",
    /^The count is right, but the moves lose: blue drops at move 2\. Possible/,
  );
  await page.locator("#diagnosis").getByRole("button", { name: "Winning as soon as red drops" }).click();
  await eventually(
    () => page.locator(".compare b").allTextContents(),
    ["✓ Correct: prints 2 LU", "✗ With the mistake: prints 2 UL"],
  );
  await toLastStep(page);
  await says(
    page,
    ".position:last-child .sentence",
    /blue drops into the hole\. The program calls that a win\.$/,
  );
  await page.locator("#printed").selectText();
  await page.keyboard.type("2 LU");
  await says(page, "#diagnosis .chips", "That is the right answer.");
});

test("an output that the problem never prints is called that", async () => {
  const page = await openPlayground(`mode=mistakes&problem=13459&board=${TRAP}`);
  await page.locator("#printed").pressSequentially("-1");
  await says(page, "#diagnosis .chips", /^Problem 13459 never prints that: its output is 1 or 0\./);
  await page.selectOption("#problem", "13460");
  await page.locator("#printed").pressSequentially("-1");
  await says(page, "#diagnosis .chips", /^Possible causes/);
  assert.match(await page.locator("#problem :checked").textContent(), /13460 · Marble Escape 2/);
});
