// A stated answer is read rightly, or visibly not read.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ELEVEN, SMALL } from "./support/boards.js";
import { eventually, openPlayground, PHONE, paste, press, says } from "./support/browser.js";

const LOST = "3 5\n#####\n#ORB#\n#####\n";
const rows = (page) =>
  page.locator("#boards .row").evaluateAll((rows) =>
    rows.map((row) => {
      const [ours, theirs, origin] = row.children;
      return [ours.textContent, theirs.hidden ? "" : theirs.value, origin.textContent.trim()].join(" | ");
    }),
  );

test("each row gives our answer, the stated one, its mark and its line", async () => {
  const page = await openPlayground();
  await paste(
    page,
    `${SMALL}기댓값: 2\n실행 결과: 5\n\n${SMALL.replace("B", "?")}\n${LOST}ans: 1\n\n${SMALL}답글 2`,
  );
  await eventually(
    () => rows(page),
    [
      "1. 4×6 answer 2 | 2 | ✓ agrees · line 6: 기댓값: 2",
      "2. Error on line 11 |  | ",
      "3. 3×5 answer -1 | 1 | ✗ differs · line 19: ans: 1",
      "4. 4×6 answer 2 |  | No answer was read. Type one to check it.",
    ],
  );
  await says(page, "#boards p", "4 boards · 1 in dispute");
  await page.locator("#boards button").nth(2).click();
  await says(page, ".headline strong", "Unsolvable: blue always drops too");
});

test("an answer can be typed or corrected, and lasts until another post replaces its own", async () => {
  const page = await openPlayground();
  await paste(page, `${LOST}답: 1\n\n${SMALL}몰라요`);
  await page.getByLabel("stated for board 1").click();
  await page.keyboard.press("Home");
  await page.keyboard.type("-");
  await page.getByLabel("stated for board 2").click();
  await page.keyboard.type("12");
  const corrected = [
    "1. 3×5 answer -1 | -1 | ✓ agrees · typed by you",
    "2. 4×6 answer 2 | 12 | ✗ never this problem's output · typed by you",
  ];
  await eventually(() => rows(page), corrected);
  await page.locator("#text").press("ControlOrMeta+Home");
  await page.keyboard.type("hi\n");
  await page.reload();
  await eventually(() => rows(page), corrected);
  await says(page, "#boards p", "2 boards · 1 in dispute");

  await paste(page, `another post\n${LOST}답: 1`);
  await eventually(() => rows(page), ["1. 3×5 answer -1 | 1 | ✗ differs · line 6: 답: 1"]);
  await page.keyboard.press("ControlOrMeta+z");
  await eventually(() => rows(page), corrected);
});

test("for 15644 the moves are part of the answer", async () => {
  const page = await openPlayground("problem=15644");
  await paste(page, ["2\nDR", "2\nRD", "2"].map((answer) => `${SMALL}답: ${answer}\n`).join("\n"));
  const marks = () => page.locator(".row b").allTextContents();
  await eventually(marks, ["✓ agrees", "✗ the moves are wrong", "count agrees, no moves"]);
  await says(page, "#boards p", "3 boards · 1 in dispute");
  await page.getByLabel("stated for board 3").press("End");
  await page.keyboard.type(" 아래, 오른쪽");
  await eventually(marks, ["✓ agrees", "✗ the moves are wrong", "✓ agrees"]);
  await page.selectOption("#problem", "13460");
  await eventually(marks, ["✓ agrees", "✓ agrees", "✓ agrees"]);
});

test("the tally counts every board, and the rows come a page at a time", async () => {
  const page = await openPlayground();
  await paste(page, `${SMALL}답: 2\n`.repeat(120) + `${SMALL}답: 3\n`.repeat(130));
  await says(page, "#boards p", "250 boards · 130 in dispute");
  assert.equal(await page.locator(".row").count(), 50);
  await press(page, "Show more");
  assert.equal(await page.locator(".row :focus").textContent(), "51. 4×6 answer 2");
});

test("a guess at where one board ends is shown", async () => {
  const page = await openPlayground();
  await paste(page, "#####\n#R.O#\n#####\n#####\n#R#O#\n#####");
  await says(page, "#messages", /Read rows that touch as separate boards/);
});

test("on a phone, the answer is in sight after a paste and after a tap on a row", async () => {
  const page = await openPlayground("", { ...PHONE, viewport: { width: 390, height: 720 } });
  const isInSight = () =>
    page.locator("#player samp").evaluate((answer) => {
      const { top, bottom } = answer.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  await paste(page, `${SMALL}답: 2\n\n${LOST}`);
  await eventually(isInSight, true);
  await page.locator("#boards button").nth(1).scrollIntoViewIfNeeded();
  assert.equal(await isInSight(), false);
  await page.locator("#boards button").nth(1).tap();
  await says(page, "#player samp", "-1");
  await eventually(isInSight, true);
});

test("a post that is about another problem gets an offer to switch, and no wrong mark", async () => {
  const page = await openPlayground();
  const marks = () => page.locator(".row b").allTextContents();
  await paste(page, `${SMALL}답: 1\n\n${LOST}답: 0`);
  await eventually(marks, ["right for 13459", "right for 13459"]);
  await says(page, "#boards p", "2 boards");
  await press(page, "Switch to 13459");
  await eventually(marks, ["✓ agrees", "✓ agrees"]);

  await paste(page, `${ELEVEN}\n답: 11\n\n${LOST}답: -1`);
  await says(page, ".other-problem button", "Switch to 15653");
  await paste(page, `${SMALL}답: 2\n\n${LOST}답: 0`);
  await says(page, "#boards p", "2 boards · 1 in dispute");
  assert.equal(await page.locator(".other-problem").isVisible(), false);
});

test("a post that names its problem is never excused by another", async () => {
  const page = await openPlayground();
  const marks = () => page.locator(".row b").allTextContents();
  await paste(page, `13460 반례입니다\n${ELEVEN}\n답: 11`);
  await eventually(marks, ["✗ never this problem's output"]);
  await paste(page, `15653 반례입니다\n${ELEVEN}\n답: 11\n\n${SMALL}답: 3`);
  await eventually(marks, ["right for 15653", "✗ differs"]);
  await says(page, ".other-problem span", "This text is about problem 15653.");
});

test("a bare number that disagrees is a question, which one click confirms or dismisses", async () => {
  const page = await openPlayground();
  await paste(page, `${SMALL}7\n\n${LOST}9\n\n${SMALL}2`);
  await says(page, "#boards p", "3 boards · 2 to confirm");
  await says(page, ".doubt span", "Line 6 has “7”. Is that meant as the answer?");
  await press(page, "Yes");
  await press(page, "No");
  await page.reload();
  await eventually(
    () => rows(page),
    [
      "1. 4×6 answer 2 | 7 | ✗ differs · typed by you",
      "2. 3×5 answer -1 |  | No answer was read. Type one to check it.",
      "3. 4×6 answer 2 | 2 | ✓ agrees · line 19: 2",
    ],
  );
});

test("a typed answer gives way to the text once it is cleared, and never follows Redo to another post", async () => {
  const page = await openPlayground();
  const field = page.getByLabel("stated for board 1");
  await paste(page, `${SMALL}답: 2`);
  await field.fill("");
  await field.blur();
  assert.equal(await field.inputValue(), "2");
  await field.fill("7");
  await paste(page, `another\n${SMALL}답: 3`);
  await page.keyboard.press("ControlOrMeta+z");
  await eventually(() => field.inputValue(), "7");
  await page.keyboard.press("ControlOrMeta+y");
  await eventually(() => field.inputValue(), "3");
  await field.fill("7");
  await page.locator("#text").press("ControlOrMeta+End");
  await page.keyboard.type("0");
  await eventually(() => field.inputValue(), "30");
});

test("hiding the answer hides it in the list too", async () => {
  const page = await openPlayground();
  await paste(page, `${SMALL}답: 3`);
  await press(page, "Hide the answer");
  await eventually(() => rows(page), ["1. 4×6 answer hidden | 3 | line 6: 답: 3"]);
  await says(page, "#boards p", "1 board");
});

test("on a phone, a sign under the board leads to the disputes", async () => {
  const page = await openPlayground("", PHONE);
  await paste(page, `${SMALL}답: 3\n\n${LOST}답: -1`);
  await says(page, "#to-list", "2 boards · 1 in dispute ↓");
  await page.locator("#to-list").tap();
  assert.ok((await page.locator("#boards p").boundingBox()).y < PHONE.viewport.height);
});
