// The tutorial's pages. `.ci/slow/tutorial.test.js` runs its programs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { choices, init, parse, solve, tilt, trace } from "marble-escape";
import { tutorialPost } from "../build/tutorial/post.js";
import { diffAt, FILES, programAt } from "../build/tutorial/programs.js";
import { inputOf, STAGES } from "../build/tutorial/stages.js";
import { assertAccessible } from "./support/axe.js";
import { eventually, open, PHONE, press, says } from "./support/browser.js";

await init();
const FIGURES = "main > div > marble-escape";
const RECORDINGS = JSON.parse(readFileSync(new URL("../tutorial/recordings.json", import.meta.url)));

for (const [file, options] of [
  ["tutorial.html", { locale: "ko-KR" }],
  ["tutorial-cpp.ko.html", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`${file} opens on a board to tilt, and all its figures show`, async () => {
    const page = await open(file, { ...options, reducedMotion: "reduce" });
    const first = page.locator(FIGURES).first();
    const { y, height } = await first.boundingBox();
    assert.equal(await first.getAttribute("mode"), "play");
    assert.ok(y + height <= page.viewportSize().height, `${y} + ${height}`);

    await page.$$eval(FIGURES, (all) => Promise.all(all.map((figure) => figure.ready)));
    assert.ok((await page.locator(FIGURES).count()) > 20);
    // A half-made program is wrong, but the judge's remarks on that are no part of the lesson.
    assert.equal(await page.locator(".failure, .jumps > button").count(), 0);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);

    await page.locator("#dfs").evaluate((heading) => heading.scrollIntoView());
    await says(page, ".contents [aria-current]", /^9\./);
    await assertAccessible(page);
  });
}

test("another language keeps the chapter, and the program's is remembered", async () => {
  const page = await open("tutorial.html#bfs");
  await says(page, ".contents [aria-current]", /^7\./);
  await page.getByRole("link", { name: "Java" }).click();
  await eventually(() => page.url(), /tutorial-java\.html#bfs$/);
  await says(page, ".contents [aria-current]", /^7\./);
  await page.locator("a[lang=ko]").evaluate((link) => link.click());
  await eventually(() => page.url(), /tutorial-java\.ko\.html#bfs$/);
  await page.goto(page.url().replace(/tutorial.*/, "tutorial.html"));
  await eventually(() => page.url(), /tutorial-java\.html$/);
});

test("Open in Write gives the post, and asks before it takes the place of another", async () => {
  const page = await open("tutorial.html");
  const stored = () => page.evaluate(() => Object.values(localStorage).join());
  await page.click("#reuse");
  await says(page, ".cm-content", /^# Two marbles, one hole/);
  await page.locator(".cm-content").fill("My own words");

  await page.click("#tutorial");
  await page.click("#reuse");
  await says(page, ".cm-content", "My own words");
  assert.doesNotMatch(await stored(), /Two marbles/);
  await press(page, "Replace");
  await says(page, ".cm-content", /^# Two marbles, one hole/);
});

test("each recording is of the program at its stage", () => {
  for (const language of Object.keys(FILES)) {
    for (const [stage] of Object.entries(STAGES).filter(([, { scene }]) => scene)) {
      const bytes = inflateSync(Buffer.from(RECORDINGS[language][stage].slice(4), "base64url"));
      const advice = `${stage} in ${language}: run www/build/tutorial/record.js`;
      assert.ok(bytes.includes(programAt(stage, language).trimEnd()), advice);
    }
  }
});

test("a chapter's lines are all that its program has gained and lost", () => {
  const count = (lines, line) => lines.filter((other) => other === line).length;
  const stages = Object.keys(STAGES).filter((stage) => STAGES[stage].folder === "bfs");
  for (const language of Object.keys(FILES)) {
    let before = [];
    for (const stage of stages) {
      const after = programAt(stage, language).split("\n").filter(Boolean);
      const diff = diffAt(stage, language).split("\n");
      for (const line of [...before, ...after]) {
        const change = count(diff, `+${line}`) - count(diff, `-${line}`);
        assert.equal(count(after, line) - count(before, line), change, `${stage}: ${line}`);
      }
      before = after;
    }
  }
});

test("both editions mark as correct what the rules and the programs give", async () => {
  const cellOf = (board, letter) => {
    const row = board.rows.findIndex((line) => line.includes(letter));
    return `(${row}, ${board.rows[row].indexOf(letter)})`;
  };
  const branching = parse(inputOf("dfs"));
  // Its ninth tilt is the first from its third state.
  const third = tilt(branching, (await trace(branching)).events[8].moves[0]).board;
  const expected = [
    STAGES.read.prints,
    `(${STAGES.roll.prints.replace(" ", ", ")})`,
    cellOf(tilt(inputOf("both"), "L").board, "B"),
    STAGES.judge.prints,
    `R ${cellOf(third, "R")} B ${cellOf(third, "B")}`,
    `${solve(inputOf("limit")).moves.length}`,
    `${choices(branching).filter(({ outcome }) => outcome === "moved").length}`,
  ];
  for (const lang of ["en", "ko"])
    assert.deepEqual(tutorialPost(lang, "python").match(/(?<=^correct: ).*/gm), expected);
});
