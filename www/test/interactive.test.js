// Blocks that ask a question, and blocks whose board the reader may change.

import assert from "node:assert/strict";
import { test } from "node:test";
import { renderMarkdown } from "marble-escape";
import { assertAccessible } from "./support/axe.js";
import { eventually, openPost, press, says } from "./support/browser.js";

const QUESTION =
  "moves: L\nquestion: Where does <blue> stop?\noptions: (1, 1) | (1, 2) | (9, 9)\ncorrect: (1, 2)\nhint: Red rolls too.\n\n#.R..B#";
const BOARD = "######\n#R..B#\n#.O###\n######";

const openBlock = (text) =>
  openPost(`<pre><code class="language-marble">${text.replace("<", "&lt;")}</code></pre>`, {
    script: "marble-escape-full.js",
  });
const inner = (page) => page.locator("marble-escape marble-escape");

test("a question holds its figure back until there is a reply, and marks a wrong one on the board", async () => {
  const page = await openBlock(QUESTION);
  await says(page, ".asking > b", "Where does <blue> stop?");
  await press(page, "Hint");
  await says(page, ".feedback", "Red rolls too.");
  assert.equal(await inner(page).evaluate((player) => player.step), 0);

  await press(page, "(1, 1)");
  await says(page, ".feedback", /^✗ You chose “\(1, 1\)”.*“\(1, 2\)”/);
  assert.deepEqual(JSON.parse(await inner(page).getAttribute("marks")), [{ label: [1, 1], text: "✗" }]);
  await eventually(() => inner(page).evaluate((player) => player.step), 1);
  await assertAccessible(page, "body > marble-escape");

  await press(page, "(9, 9)");
  await press(page, "(1, 2)");
  await says(page, ".feedback", /^✓/);
  assert.equal(await page.locator(".failure").count(), 0);
});

test("where no script runs, a question is its picture's heading", async () => {
  const { files } = await renderMarkdown(`\`\`\`marble\n${QUESTION}\n\`\`\``, { platform: "github" });
  assert.match(new TextDecoder().decode(Object.values(files)[0]), /Where does &lt;blue&gt; stop\?/);
});

test("the answer follows a dragged marble and a toggled wall, and Reset brings the board back", async () => {
  const page = await openBlock(`editable: true\n\n${BOARD}`);
  await says(page, ".headline strong", "Solved in 2 tilts");
  await eventually(async () => (await page.locator(".pad").boundingBox()).width > 100, true);
  const { x, y, width, height } = await page.locator(".pad").boundingBox();
  const at = (row, col) => [x + ((col + 0.5) * width) / 6, y + ((row + 0.5) * height) / 4];
  await page.mouse.move(...at(1, 1));
  await page.mouse.down();
  await page.mouse.move(...at(1, 2), { steps: 3 });
  await page.mouse.up();
  await says(page, ".headline strong", "Solved in 1 tilt");
  await page.mouse.click(...at(2, 4));
  await eventually(() => inner(page).getAttribute("board"), /#\.R\.B#\n#\.O#\.#/);
  await press(page, "Reset");
  await says(page, ".headline strong", "Solved in 2 tilts");
});

test("a graph follows a board that is changed by keys", async () => {
  const page = await openBlock(`mode: graph\neditable: true\n\n${BOARD}`);
  const sentence = "marble-escape[mode=graph] marble-escape[mode=graph] .sentence";
  await says(page, sentence, /shortest: ↓→/);
  await page.locator(".pad").focus();
  for (const key of ["Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await says(page, sentence, /shortest: ↓\./);
  await assertAccessible(page, "body > marble-escape");
});
