import assert from "node:assert/strict";
import { test } from "node:test";
import { init, parse, tilt } from "marble-escape";
import { assertAccessible } from "./support/axe.js";
import { eventually, open, PHONE, press, ready, says } from "./support/browser.js";
import { marblesIn } from "./support/pixels.js";

await init();

for (const [file, options] of [
  ["tutorial.html", { locale: "ko-KR" }],
  ["tutorial.ko.html", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`each chapter of ${file} has one figure and one question, and the contents follow the reader`, async () => {
    const page = await open(file, { ...options, reducedMotion: "reduce" });
    await ready(page);
    const parts = await page.$$eval("main > h2, main marble-escape", (all) =>
      all.map((part) => (part.matches("h2") ? "|" : part.closest(".question") ? "Q" : "F")).join(""),
    );
    assert.equal(parts, `F${"|FQ".repeat(8)}`);
    assert.deepEqual(
      [await page.locator(".headline").count(), await page.locator(".failure").count()],
      [17, 0],
    );
    assert.equal(await page.locator('a[href$="acmicpc.net/problem/13460"]').count(), 1);
    const comments = await page.locator(".hljs-comment").allTextContents();
    assert.ok(comments.length >= 30);
    for (const comment of comments) assert.equal(/[가-힣]/.test(comment), file.includes(".ko."), comment);

    await says(page, ".contents [aria-current]", /^1\./);
    await page.locator("#dfs").evaluate((heading) => heading.scrollIntoView());
    await says(page, ".contents [aria-current]", /^6\./);
    await assertAccessible(page);
  });
}

const cells = ({ rows }) => marblesIn(rows);
const same = (one, other) => `${one}` === `${other}`;
const wins = (tilts) => tilts.at(-1).outcome === "won";

/** What each question asks, of the tilts that were made and the board that they began on. */
const QUESTIONS = [
  wins,
  (tilts) => {
    const [leader, follower] = tilts[1].slides;
    const gap = Math.abs(leader.to.row - follower.to.row) + Math.abs(leader.to.col - follower.to.col);
    const isInLine = leader.from.row === follower.to.row || leader.from.col === follower.to.col;
    const rolled = !same(Object.values(follower.from), Object.values(follower.to));
    const axis = follower.from.row === follower.to.row ? "row" : "col";
    return (
      follower.color === "blue" &&
      rolled &&
      gap === 1 &&
      isInLine &&
      leader.to[axis] === follower.to[axis] &&
      !follower.dropped
    );
  },
  (tilts) => tilts[1].outcome === "lost" && !cells(tilts[1]).red,
  ([away, back], start) =>
    !same(cells(away).red, cells(start).red) &&
    same(cells(back).red, cells(start).red) &&
    !same(cells(back).blue, cells(start).blue),
  wins,
  ([first]) => first.outcome === "still" || first.outcome === "lost",
  wins,
  wins,
];

/** Every sequence of that length that can be played to its end, with its tilts. */
function sequences(board, length) {
  if (length === 0) return [["", []]];
  if (!board) return [];
  return [..."LRUD"].flatMap((move) => {
    const made = tilt(board, move);
    return sequences(made.board, length - 1).map(([rest, tilts]) => [move + rest, [made, ...tilts]]);
  });
}

for (const file of ["tutorial.html", "tutorial.ko.html"]) {
  test(`the questions of ${file} take every right answer, and no other`, async () => {
    const page = await open(file);
    const asked = await page.$$eval(".question", (all) =>
      all.map((one) => [
        one.querySelector("marble-escape").getAttribute("board"),
        one.dataset.answers.split(" "),
      ]),
    );
    for (const [i, [code, answers]] of asked.entries()) {
      const right = sequences(parse(code), answers[0].length).filter(([, tilts]) =>
        QUESTIONS[i](tilts, parse(code)),
      );
      assert.deepEqual(
        right.map(([moves]) => moves),
        answers,
        `question ${i + 1}`,
      );
    }
  });
}

test("a question is answered on its board, and the listings and the mistake can be chosen", async () => {
  const page = await open("tutorial.html");
  const question = page.locator(".question").first();
  await question.scrollIntoViewIfNeeded();
  for (const name of ["Right", "Left"]) await press(question, name);
  await says(question, "div > [role=status]", /^Not that one/);
  for (const name of ["Restart", "Down", "Right"]) await press(question, name);
  await says(question, "div > [role=status]", /^✓ Red drops/);

  await press(page.locator(".listing").first(), "Java");
  assert.deepEqual(
    await page.locator(".listing pre:visible").evaluateAll((all) => all.map((it) => it.dataset.language)),
    Array(3).fill("java"),
  );
  await page.selectOption("#chosen-mistake", "first-win");
  await eventually(
    () => page.locator("[mistake] .headline strong").textContent(),
    "Taking the first win of a DFS",
  );
});
