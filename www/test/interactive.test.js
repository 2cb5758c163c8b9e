// Blocks that ask a question, and blocks whose board the reader may change.

import assert from "node:assert/strict";
import { test } from "node:test";
import { renderMarkdown } from "marble-escape";
import { assertAccessible } from "./support/axe.js";
import { eventually, openPost, PHONE, press, says } from "./support/browser.js";
import { pointsIn, touchDrag } from "./support/touch.js";

const QUESTION =
  "moves: L\nquestion: Where does <blue> stop?\noptions: (1, 1) | (1, 2) | (9, 9)\ncorrect: (1, 2)\nhint: Red rolls too.\n\n#.R..B#";
const BOARD = "######\n#R..B#\n#.O###\n######";

const openBlock = (text, options) =>
  openPost(`<pre><code class="language-marble">${text.replace("<", "&lt;")}</code></pre>`, {
    script: "marble-escape-full.js",
    ...options,
  });
const inner = (page) => page.locator("marble-escape marble-escape");

async function padPoints(page, ...cells) {
  await eventually(async () => (await page.locator(".pad").boundingBox()).width > 100, true);
  return pointsIn(await page.locator(".pad").boundingBox(), { rows: 4, cols: 6 }, cells);
}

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
  const [red, beside, wall] = await padPoints(page, [1, 1], [1, 2], [2, 4]);
  await page.mouse.move(red.x, red.y);
  await page.mouse.down();
  await page.mouse.move(beside.x, beside.y, { steps: 3 });
  await page.mouse.up();
  await says(page, ".headline strong", "Solved in 1 tilt");
  await page.mouse.click(wall.x, wall.y);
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

test("a finger drags a marble, and the page stays where it is", async () => {
  const page = await openBlock(`editable: true\n\n${BOARD}`, {
    ...PHONE,
    viewport: { width: 360, height: 300 },
  });
  await touchDrag(page, await padPoints(page, [1, 1], [2, 1]));
  await says(page, ".headline strong", "Solved in 1 tilt");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

for (const options of ["editable: true", "question: Why?\noptions: a | b\ncorrect: a"]) {
  test(`a figure that can't be drawn names its line, with ${options.split(":")[0]} too`, async () => {
    const page = await openBlock(`mode: graph\n${options}\n\n${BOARD.replace("R.", "RR")}`);
    await says(page, ".marble-escape-error", /^⚠ Line \d: The state graph is for/);
  });
}

test("on the element too, the right reply must be one of the options", async () => {
  const html = `<marble-escape question="Why?" options="a | b" correct="c">${BOARD}</marble-escape>`;
  await says(await openPost(html, { script: "marble-escape-full.js" }), ".failure p", /correct/);
});
