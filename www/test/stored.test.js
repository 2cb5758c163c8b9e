// What users stored with release d981f38, frozen in released/stored.json. Never make that file again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SMALL_CODE } from "./support/boards.js";
import { eventually, open, press } from "./support/browser.js";
import { reportOf } from "./support/judge.js";

const STORED = JSON.parse(readFileSync(new URL("released/stored.json", import.meta.url), "utf8"));

for (const store of ["localStorage", "sessionStorage"]) {
  test(`the draft in ${store} opens whole`, async () => {
    const before = `Object.assign(${store}, ${JSON.stringify(STORED[store])})`;
    const page = await open("index.html#mode=judge", { before });
    await eventually(() => page.locator(".cm-line").allTextContents(), ["# 구슬 탈출", "print(-1)", ""]);
    assert.equal(await page.inputValue("#source-language"), "python");
  });
}

test("the rung that was passed is marked, and no other", async () => {
  const before = `Object.assign(localStorage, ${JSON.stringify(STORED.localStorage)})`;
  const page = await open("index.html#mode=judge", { before });
  const passed = () =>
    page.locator(".ladder .passed").evaluateAll((rungs) => rungs.map(({ value }) => value));
  await eventually(passed, ["13460"]);
});

test("a history entry opens with its text, its game, its typed answer and its other board's output", async () => {
  const { hash, state } = STORED.historyEntry;
  const page = await open("tutorial.html");
  await page.evaluate(([state, hash]) => history.pushState(state, "", `index.html${hash}`), [state, hash]);
  await page.reload();
  await eventually(() => page.inputValue("#text"), state.text);
  await eventually(
    () =>
      page
        .locator("#player")
        .evaluate((it) => [it.getAttribute("mode"), it.getAttribute("problem"), it.moves]),
    ["play", "15653", "RU"],
  );
  await eventually(() => page.locator("#boards input").nth(1).inputValue(), "7");
  await page.locator("#boards button").first().click();
  await eventually(() => page.getAttribute("#player", "board"), SMALL_CODE);
  await press(page, "Check my code");
  await page.click("#other-way");
  assert.equal(await page.inputValue("#printed"), "3");
});

test("a report link gives the report that it gave", async () => {
  const { verdict, causes, scores, input, expected, printed } = await reportOf(
    await open(`index.html${STORED.reportLink}`),
  );
  assert.deepEqual([verdict, causes], ["wrong-answer", ["wrong-step-back"]]);
  assert.deepEqual([input, expected, printed], ["4 4\n####\n#.O#\n#RB#\n####", "-1", "2"]);
  assert.equal(
    scores.join(),
    "175 / 332 ✗,112 / 332 ✗,60 / 356 ✗,139 / 324 ✗,268 / 324 ✗,149 / 300 ✗,168 / 308 ✗",
  );
});
