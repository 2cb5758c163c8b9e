// Nothing that the user made is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, SMALL_CODE, TRAP, unsolvableBoard } from "./support/boards.js";
import {
  clipboard,
  eventually,
  hash,
  inside,
  openPlayground,
  paste,
  press,
  pressInside,
  says,
  selectText,
} from "./support/browser.js";
import { cellPoints } from "./support/touch.js";

const HEADLINE = ".headline strong";
const text = (page) => page.inputValue("#text");
const game = (page) => page.locator("#player").evaluate((player) => player.moves);

async function toggleSecondCell(page) {
  await press(page, "Draw");
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
}

test("a repair and a drawing change only the board's own lines", async () => {
  const page = await openPlayground();
  const post = (middle) => `반례입니다\n// ######\n// ${middle}\n// #.O### <- 여기\n// ######\n답: 2`;
  await paste(page, post("#R..B."));
  await press(page, "Add the wall");
  assert.equal(await text(page), post("#R..B#"));
  await toggleSecondCell(page);
  assert.equal(await text(page), post("#R#.B#"));
  await says(page, ".row b", "✓ agrees");
});

test("one undo covers typing, pastes, repairs, drawing, presets and new puzzles", async () => {
  const page = await openPlayground();
  const texts = [await text(page)];
  for (const change of [
    () => paste(page, SMALL.replace("#.O", "..O")),
    () => press(page, "Add the wall"),
    () =>
      page
        .locator("#text")
        .press("ControlOrMeta+End")
        .then(() => page.keyboard.insertText("hi")),
    () => toggleSecondCell(page),
    () => pressInside(page, "Exactly 10"),
    () => pressInside(page, "New puzzle"),
  ]) {
    await change();
    await eventually(async () => (await text(page)) !== texts.at(-1), true);
    texts.push(await text(page));
  }
  await says(page, HEADLINE, /^0 tilts/);
  await page.locator("#text").focus();
  for (const expected of [...texts.slice(0, -1).reverse(), texts[0]]) {
    await page.keyboard.press("ControlOrMeta+z");
    assert.equal(await text(page), expected);
  }
  for (const expected of texts.slice(1)) {
    await press(page, "Redo the edit");
    assert.equal(await text(page), expected);
  }
});

test("quick typing is all there after a preset and Back, or Back and Forward", async () => {
  const page = await openPlayground(`board=${SMALL_CODE}`);
  const typed = "the quick brown fox ".repeat(5);
  await page.locator("#text").press("ControlOrMeta+End");
  await page.keyboard.type(typed);
  await pressInside(page, "Exactly 10");
  await page.goBack();
  await eventually(() => text(page), SMALL + typed);
  await page.locator("#text").press("ControlOrMeta+End");
  await page.keyboard.type("end");
  await page.goBack();
  await page.goForward();
  await eventually(() => text(page), `${SMALL}${typed}end`);
});

test("a game outlasts an empty Run, a look at Watch, a typo and a visit to another board", async () => {
  const page = await openPlayground(`mode=play&board=${TRAP}`);
  await press(page, "Right");
  await press(page, "Up");
  for (const stray of [
    () => press(page, "Run").then(() => says(page, ".sentence", "Type some moves first.")),
    async () => {
      await press(page, "Watch");
      await says(page, HEADLINE, "Solved in 4 tilts");
      await page.locator("#modes").getByRole("button", { name: "Play" }).click();
    },
    async () => {
      await selectText(page, "B");
      await page.keyboard.type("B?");
      await page.locator("#no-board").waitFor();
      await page.keyboard.press("Backspace");
    },
    () => pressInside(page, "Exactly 10").then(() => press(page, "Undo the edit")),
    async () => {
      await paste(page, `\n${SMALL}`, "at the end");
      await says(page, HEADLINE, "0 tilts · best 2");
      await page.reload();
      await page.locator("#boards button").first().click();
    },
  ]) {
    await stray();
    await says(page, HEADLINE, "2 tilts · best 4");
    assert.equal(await game(page), "RU");
  }
});

test("a typed sequence with its verdict, the printed value and the difficulty survive a reload", async () => {
  const page = await openPlayground(`mode=play&board=${TRAP}&speed=30`);
  await (await inside(page.getByLabel("Difficulty"))).selectOption({ label: "Hard · 10 tilts" });
  await page.getByPlaceholder("Type moves").click();
  await page.keyboard.type("r u\n");
  await says(page, HEADLINE, /^Doesn't finish/);
  await page.reload();
  await says(page, HEADLINE, /^Doesn't finish/);
  assert.equal(await page.getByPlaceholder("Type moves").inputValue(), "r u");

  await press(page, "Check my code");
  await page.click("#other-way");
  await page.locator("#printed").pressSequentially("-1");
  await page.reload();
  await says(page, "#diagnosis .chips", /^Possible causes/);
  assert.deepEqual(
    [await page.inputValue("#printed"), await page.getByLabel("Difficulty").inputValue()],
    ["-1", "Hard · 10 tilts"],
  );
});

test("shrinking says what it cuts off, and growing gives it back", async () => {
  const page = await openPlayground("mode=draw");
  const before = await text(page);
  for (const [label, size] of [
    ["Rows", 4],
    ["Columns", 5],
    ["Rows", 8],
    ["Columns", 9],
  ]) {
    await page.getByLabel(label, { exact: true }).selectText();
    await page.keyboard.type(`${size}\n`);
    if (size === 4) await says(page, "#toast", /were cut off/);
  }
  assert.equal(await text(page), before);
});

test("moves made during a long search are kept", async () => {
  const page = await openPlayground("mode=play");
  await paste(page, unsolvableBoard(100, 64));
  await says(page, HEADLINE, /^Searching/);
  await press(page, "Up");
  await page.selectOption("#problem", "15653");
  await eventually(() => [hash(page).moves, hash(page).problem], ["U", "15653"]);
  await eventually(() => game(page), "U");
});

test("in Play, Ctrl+Z takes back moves before it takes back the board", async () => {
  const page = await openPlayground(`mode=play&board=${SMALL_CODE}`);
  await pressInside(page, "Blue follows red in");
  await says(page, HEADLINE, "0 tilts · best 4");
  for (const key of ["ArrowRight", "ArrowUp", "ControlOrMeta+z"]) await page.keyboard.press(key);
  assert.equal(await game(page), "R");
  for (let i = 0; i < 2; i++) await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await text(page), SMALL);
});

test("a long text is shown in part, and is edited, copied and replaced whole", async () => {
  const page = await openPlayground();
  const long = `${SMALL}\n`.repeat(300);
  await paste(page, long);
  await says(page, ".excerpt span", "Showing lines 1 to 400 of 1,801.");
  await page.locator(".row button").nth(49).click();
  await says(page, ".excerpt span", "Showing lines 196 to 595 of 1,801.");
  await selectText(page, "B");
  await page.keyboard.type("?");
  await says(page, "#messages .bad", /^Line 591, column 5/);
  const lines = long.split("\n");
  const edited = lines.with(590, "#R..?#").join("\n");
  for (const key of ["a", "c"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await eventually(() => clipboard(page), edited);
  await page.keyboard.type("x");
  assert.deepEqual([await text(page), await page.locator(".excerpt").isVisible()], ["x", false]);
  await page.keyboard.press("ControlOrMeta+z");
  await press(page, "Show all");
  assert.equal(await text(page), edited);
});

test("the tutorial's links lead back to the text, the problem and the step", async () => {
  const page = await openPlayground();
  await paste(page, `my post\n${SMALL}답: 2`);
  await page.selectOption("#problem", "15644");
  await page.locator("#player").evaluate((player) => player.ready.then(() => player.seek(1)));
  await page.click("#tutorial");
  await page.getByRole("link", { name: "Check my code" }).first().click();
  await page.locator(".cm-editor").waitFor();
  await press(page, "Solve");
  assert.equal(await page.inputValue("#text"), `my post\n${SMALL}답: 2`);
  assert.deepEqual([hash(page).problem, hash(page).step], ["15644", "1"]);
});

test("a long puzzle only borrows the problem with no limit", async () => {
  const page = await openPlayground();
  await pressInside(page, "6×6 · 17 tilts · proved longest");
  await says(page, "#toast", /17 tilts/);
  await pressInside(page, "5×5 · 7 tilts · proved longest");
  assert.deepEqual([await page.inputValue("#problem"), await page.textContent("#toast")], ["13460", ""]);
  await pressInside(page, "6×6 · 17 tilts · proved longest");
  await page.reload();
  await page.locator(".started").waitFor();
  await paste(page, SMALL);
  assert.equal(await page.inputValue("#problem"), "13460");
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await page.inputValue("#problem"), "15653");
});

test("Ctrl+Z undoes a size that was typed, and the first click after stepping draws", async () => {
  const page = await openPlayground(`board=${SMALL_CODE}&mode=draw&step=1`, {
    viewport: { width: 1280, height: 800 },
  });
  const { y, height } = await page.locator("#player .controls").boundingBox();
  assert.ok(y + height <= 800, `${y + height}`);
  const [cell] = await cellPoints(page, 6, [1, 2]);
  await page.mouse.click(cell.x, cell.y);
  assert.match(await page.inputValue("#text"), /#R#\.B#/);
  await page.getByLabel("Rows", { exact: true }).fill("6");
  await page.keyboard.press("Enter");
  assert.match(await page.inputValue("#text"), /^6 6/);
  await page.keyboard.press("ControlOrMeta+z");
  assert.match(await page.inputValue("#text"), /^4 6/);
});
