// The judge mode without the original judge: the statement, the ladder, and a class.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answer, init } from "marble-escape";
import { assertAccessible } from "./support/axe.js";
import { chooseRung, eventually, hash, inside, open, PHONE, press, says } from "./support/browser.js";
import { give, judge, openJudge } from "./support/judge.js";
import { PROBLEMS, program, solving, WRONG_STEP_BACK } from "./support/programs.js";

await init();
const texts = (page, selector) => page.locator(selector).allTextContents();
const samplesIn = (place) =>
  place
    .locator(".statement-sample")
    .evaluateAll((all) =>
      all.map((sample) => [...sample.querySelectorAll("pre")].map((pre) => pre.textContent.trim())),
    );
const passed = (page) => page.locator(".ladder .passed").evaluateAll((all) => all.map(({ value }) => value));

test("each problem has its statement beside the editor, and its samples open in a player", async () => {
  const page = await openJudge();
  for (const problem of PROBLEMS) {
    await chooseRung(page, problem);
    await says(page, ".statement h2", new RegExp(`^${problem}`));
    const samples = await samplesIn(page);
    assert.equal(samples.length, 4);
    for (const [input, output] of samples) assert.equal(output, answer(input, problem));
    assert.equal(await page.locator(`.statement a[href$="/problem/${problem}"]`).count(), 1);
  }
  await page.getByRole("button", { name: "Show it in the player" }).last().click();
  await says(page, ".statement .headline strong", "Solved in 11 tilts");
  await press(page, "한국어");
  await says(page, ".statement", /첫 줄에 행의 수 N과 열의 수 M.*횟수 제한 없이/);
  await assertAccessible(page);
});

for (const file of ["tutorial.html", "tutorial.ko.html"]) {
  test(`${file} opens with all four problems`, async () => {
    const page = await open(file);
    const samples = await samplesIn(page);
    assert.equal(samples.length, 16);
    for (const [i, [input, output]] of samples.entries())
      assert.equal(output, answer(input, [13460, 13459, 15644, 15653][Math.floor(i / 4)]));
    await (await inside(page.locator(".statement-sample a").nth(1))).click();
    await says(page, ".headline strong", /4/);
  });
}

test("the first rung judges one tilt, says which cell is wrong, and is remembered once passed", async () => {
  const page = await openJudge("rung=tilt");
  await says(page, ".statement h2", "One tilt");
  assert.deepEqual((await samplesIn(page))[2], [
    "6 7\n#######\n#.....#\n#.#...#\n#.....#\n#ORB..#\n#######\nL",
    "#######\n#.....#\n#.#...#\n#.....#\n#O....#\n#######",
  ]);

  const onePass = await judge(page, {
    name: "a.py",
    source: program("tilt.py", "                moved = True\n", ""),
  });
  assert.deepEqual([onePass.verdict, onePass.causes, await passed(page)], ["wrong-answer", [], []]);
  assert.match(onePass.input, /^3 5\n[#.ORB\n]+[LRUD]$/);
  assert.match(onePass.text, /Row 1, column \d, counted from 0, should be/);
  assert.doesNotMatch(onePass.text, /common mistakes|13460/);
  assert.equal(await page.locator("#trace").isVisible(), false);
  const search = await judge(page, { name: "a.cjs", source: program("lines.cjs") });
  assert.match(search.text, /should be only the board: 3 lines of 5 characters/);

  const right = await judge(page, { name: "a.py", source: program("tilt.py") });
  assert.match(right.text, /All \d{4} tilts gave the right board/);
  await press(page, "Next rung: 13459 →");
  assert.deepEqual(hash(page), { mode: "judge", problem: "13459" });
  await judge(page, { name: "a.cjs", source: solving("lines.cjs", 13459) });
  await page.goBack();
  await says(page, ".statement h2", "One tilt");
  await page.reload();
  await eventually(() => passed(page), ["tilt", "13459"]);
  // Later releases must read this as it is.
  assert.equal(await page.evaluate(() => localStorage.getItem("marble-escape:passed")), "tilt,13459");
});

const CLASS = {
  "=1+1.js": program("lines.cjs"),
  "김철수.cjs": program("lines.cjs", ...WRONG_STEP_BACK),
  "<b>.js": "let (",
  "Main.java": program("Main.java"),
  "notes.txt": "hello",
};

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      transfer.items.add(new File([text], name.normalize("NFD")));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

test("dropping several files grades them", async () => {
  const page = await open("index.html", PHONE);
  await page.locator("body.started").waitFor();
  await drop(page, CLASS);
  await page.locator(".grades[data-state=ended]").waitFor({ timeout: 240_000 });
  const rows = await page
    .locator("[data-grade]")
    .evaluateAll((all) => all.map((row) => [row.firstChild.textContent, row.dataset.grade]));
  assert.deepEqual(Object.fromEntries(rows), {
    "=1+1.js": "accepted",
    "김철수.cjs": "wrong-answer",
    "<b>.js": "compile-error",
    "Main.java": "none",
    "notes.txt": "none",
  });
  assert.deepEqual(await passed(page), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);
  await says(page, "[data-grade=wrong-answer] b", /^Stepping the wrong marble back/);
  await (await open(await page.locator("[data-grade=wrong-answer] a").getAttribute("href")))
    .locator(".headline")
    .waitFor();

  await press(page, "한국어");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "CSV 내려받기")]);
  const csv = readFileSync(await saved.path(), "utf8");
  assert.match(csv, /^\uFEFF"파일","언어","결과"/);
  assert.match(csv, /\r\n"'=1\+1\.js","JavaScript","맞았습니다[^"]*",(2\d{3}),\1,/);
});

test("a file that is handed in again replaces its row, and a row can be removed or opened", async () => {
  const page = await openJudge();
  const table = () =>
    page
      .locator(".grades[data-state=ended] [data-grade]")
      .evaluateAll((all) => all.map((row) => `${row.firstChild.textContent} ${row.dataset.grade}`));
  await drop(page, { "kim.js": "let (", "lee.js": "let ) // lee's" });
  await eventually(table, ["kim.js compile-error", "lee.js compile-error"]);
  await drop(page, { "kim.js": "console.log(1)" });
  await eventually(table, ["kim.js wrong-answer", "lee.js compile-error"]);

  await press(page, "kim.js: Remove");
  await eventually(table, ["lee.js compile-error"]);
  await press(page, "Undo");
  await eventually(table, ["kim.js wrong-answer", "lee.js compile-error"]);

  await give(page, { name: "mine.js", source: "let mine(" });
  await says(page, ".cm-content", "let mine(");
  await page.reload();
  await press(page, "lee.js: Open the code");
  await says(page, ".cm-content", "let ) // lee's");
  await press(page, "Undo");
  await says(page, ".cm-content", "let mine(");
  assert.equal((await table()).length, 2);
});

test("stopping leaves the rest of a class with no verdict", async () => {
  const page = await openJudge();
  await page
    .locator("input[name=source]")
    .setInputFiles(
      ["a.js", "b.js"].map((name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("for (;;);") })),
    );
  await page.locator(".grades").getByRole("button", { name: "Stop" }).click();
  await eventually(
    () => texts(page, "[data-grade=none] td:last-child"),
    Array(2).fill("Stopped before it was judged. Remove"),
  );
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Close");
  assert.equal(await page.locator(".grades").isVisible(), false);
});
