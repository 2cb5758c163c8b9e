// Everything on screen is about what is in the box now.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, SMALL_CODE, TRAP } from "./support/boards.js";
import {
  clipboard,
  eventually,
  hash,
  open,
  openPlayground,
  paste,
  press,
  pressInside,
  says,
  selectText,
  share,
} from "./support/browser.js";

const HEADLINE = ".headline strong";
const OTHER = "3 5\n#####\n#ROB#\n#####\n";

test("with a typo there is no answer, and nothing to copy, embed or call right", async () => {
  const page = await openPlayground(`mode=mistakes&board=${SMALL_CODE}`);
  await page.locator("#printed").pressSequentially("2");
  await says(page, "#diagnosis .chips", "That is the right answer.");
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await selectText(page, "B");
  await page.keyboard.type("?");

  await says(page, "#no-board", /No answer until.*Line 3, column 5/);
  await says(page, "#diagnosis .chips", /^The board has an error/);
  assert.equal(await page.locator("#player").isVisible(), false);
  for (const id of ["#share"]) {
    await page.locator("#toast").evaluate((toast) => toast.replaceChildren());
    await page.locator(id).press("Enter");
    await says(page, "#toast", /^The board has an error/);
  }
  assert.deepEqual([await clipboard(page), await page.locator("dialog").isVisible()], ["untouched", false]);
  await says(await open(page.url()), "#messages", /“\?” is not a cell/);

  await selectText(page, "?");
  await page.keyboard.type("B");
  await says(page, "#diagnosis .chips", "That is the right answer.");
});

test("the first paste replaces an untouched example, and a later one chooses its own board", async () => {
  const page = await openPlayground();
  await paste(page, SMALL, "at the end");
  await says(page, HEADLINE, "Solved in 2 tilts");
  assert.equal(await page.inputValue("#text"), SMALL);
  await paste(page, `\n${OTHER}\n${SMALL}`, "at the end");
  await says(page, HEADLINE, "Solved in 1 tilt");
  await says(page, "#boards [aria-current=true]", /^2\. /);
  await paste(page, SMALL + OTHER);
  await says(page, "#boards [aria-current=true]", /^1\. /);
});

test("a remark pasted under an example leaves it there", async () => {
  const page = await openPlayground();
  await paste(page, "the answer is 7", "at the end");
  await says(page, ".row b", "✓ agrees");
});

test("cutting a line in board 2 stays on board 2, and shows its error", async () => {
  const page = await openPlayground();
  await paste(page, `${OTHER}\n${SMALL}`);
  await selectText(page, "#.O###\n");
  await page.keyboard.press("ControlOrMeta+x");
  await says(page, "#messages .bad", /^Line 6, .*size line says 4 rows/);
  await says(page, "#boards [aria-current=true]", /^2\. Error/);
});

test("the text is parsed once for each change", async () => {
  const before = () => {
    const { instantiate } = WebAssembly;
    window.parses = 0;
    WebAssembly.instantiate = async (...args) => {
      const exports = { ...(await instantiate(...args)).instance.exports };
      for (const name of ["document_new", "document_withBoard"]) {
        const call = exports[name];
        exports[name] = (...args) => ++window.parses && call(...args);
      }
      return { instance: { exports } };
    };
  };
  const page = await openPlayground("mode=draw", { before });
  await paste(page, `${SMALL}answer: 2\n`);
  await page.locator("#boards input").waitFor();
  await page.evaluate(() => (window.parses = 0));
  await page.getByRole("application").focus();
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await eventually(() => page.inputValue("#text"), /#R#\.B#/);
  await page.locator("#text").press("Space");
  assert.equal(await page.evaluate(() => window.parses), 2);
});

test("a refused sequence takes the verdict on the last one away", async () => {
  const page = await openPlayground("mode=play&speed=30");
  await page.getByPlaceholder("Type moves").click();
  await page.keyboard.type("RDLURDL\n");
  await says(page, HEADLINE, "Optimal: wins in 7 tilts");
  await page.keyboard.type("x\n");
  await says(page, HEADLINE, "Those moves weren't run");
  await says(page, ".sentence", /^Character 8: “x”/);
});

test("a link has the step that is lit", async () => {
  const page = await openPlayground("step=2&speed=0.05");
  await page.locator("#player").getByRole("button", { name: "Play" }).click();
  await says(page, ".strip [aria-current]", "3 L");
  await press(page, "Pause");
  await share(page, "Link");
  await press(page, "Copy link");
  await press(page, "Close");
  await eventually(() => clipboard(page), /&step=3&speed=0.05$/);
});

test("a game that was restarted from its first step stays gone", async () => {
  const page = await openPlayground();
  await press(page, "Play");
  await says(page, HEADLINE, /^0 tilts/);
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await press(page, "Start");
  await eventually(() => [hash(page).moves, hash(page).step], ["RD", "0"]);
  await press(page, "Restart");
  await page.reload();
  await says(page, HEADLINE, /^0 tilts/);
  assert.equal(await page.locator("#player").evaluate((player) => player.moves), "");
});

test("a link with moves shows the judge's output, and a way to the optimal moves", async () => {
  const page = await openPlayground("moves=LDR");
  await says(page, "samp", "7");
  await press(page, "Show the answer");
  await says(page, HEADLINE, "Solved in 7 tilts");
  assert.equal(hash(page).moves, undefined);
});

test("a wrong value in a link is named and dropped", async () => {
  for (const [wrong, headline] of [
    ["speed=2x", "Solved in 7 tilts"],
    ["moves=LDX", "Solved in 7 tilts"],
    ["step=two", "Solved in 7 tilts"],
    ["mistake=typo", "Solved in 7 tilts"],
    ["strategy=astar&mode=search", "BFS"],
  ]) {
    const page = await openPlayground(wrong);
    await says(page, "#toast", new RegExp(`^Ignored ${wrong.split("&")[0]} in the link. \\w`));
    await says(page, HEADLINE, headline);
    await page.close();
  }
});

test("Back closes Share", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await pressInside(page, "Exactly 10");
  await share(page, "Link");
  await page.locator("dialog textarea").waitFor();
  await page.goBack();
  await eventually(() => page.locator("dialog").isVisible(), false);
});

test("a board pasted at the end of another starts on a line of its own", async () => {
  const page = await openPlayground();
  await paste(page, SMALL.trimEnd());
  await paste(page, OTHER, "at the end");
  await says(page, HEADLINE, "Solved in 1 tilt");
  assert.equal(await page.inputValue("#text"), `${SMALL}\n${OTHER}`);
});
