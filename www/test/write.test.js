// Write: the draft, its preview, keeping it and publishing it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { GifReader } from "omggif";
import { assertAccessible } from "./support/axe.js";
import { SMALL, TRAP } from "./support/boards.js";
import { eventually, open, openPlayground, PHONE, press, ready, says, site } from "./support/browser.js";
import {
  draftOf,
  FROZEN_POST,
  openPostFile,
  openWrite,
  pasteDraft,
  publishTo,
  zipFor,
} from "./support/post.js";
import { program } from "./support/programs.js";
import { copied, download } from "./support/share.js";

const FROZEN = JSON.parse(readFileSync(FROZEN_POST, "utf8"));
const block = (content) => `\`\`\`marble\n${content}\n\`\`\``;
const PROSE = "## Rolling\n\nSee https://example.org/@kim_dev/boj_13460.\n\n    indented = 1\n\n<kbd>L</kbd>";
const DRAFT = `${PROSE}\n\n${block(`moves: R\n\n#RB..#`)}\n\nBetween.\n\n${block(`layout: sheet\n\n${TRAP}`)}\n\nThe end.\n`;
const figures = (page) => page.locator(".article .figure :is(img, marble-escape)");
const shows = (page, count) => eventually(() => figures(page).count(), count);

test("a pasted draft is previewed, and only a block that changes is drawn again", async () => {
  const page = await openWrite({ ...PHONE, colorScheme: "dark" });
  await pasteDraft(page, DRAFT);
  await shows(page, 2);
  await says(page, ".article h2", "Rolling");
  await assertAccessible(page);
  await figures(page).evaluateAll((all) => all.map((figure) => Object.assign(figure, { isOld: true })));
  await page.keyboard.type("More.");
  await says(page, ".article p:last-of-type", /More\.$/);
  await pasteDraft(page, DRAFT.replace("moves: R", "moves: RL"));
  await eventually(
    () => figures(page).evaluateAll((all) => all.map(({ isOld }) => isOld)),
    [undefined, true],
  );
});

test("a bad block shows its error in place, and Publish names its line", async () => {
  const page = await openWrite();
  await pasteDraft(page, DRAFT.replace("moves:", "mvoes:"));
  await says(page, ".article .faulty", /Line 1 of this block: .*Did you mean moves\?/);
  await shows(page, 1);
  await press(page, "Publish");
  await says(page, ".readers .bad[role=alert]", /^Line 10: /);
});

test("nothing in a draft can run in the preview, and its HTML is exported as written", async () => {
  const page = await openWrite();
  const html = [
    '<img src="x" onerror="window.ran = 1">',
    "<script>window.ran = 1</script>",
    '<a href="javascript:window.ran = 1">link</a>',
    '<iframe srcdoc="<script>parent.ran = 1</script>"></iframe>',
    "<style>body { display: none }</style>",
    '<svg onload="window.ran = 1"></svg>',
    '<div style="position:fixed;inset:0;z-index:99">cover</div>',
  ].join("\n\n");
  await pasteDraft(page, `${html}\n\n${block("#RB.#")}\n`);
  await shows(page, 1);
  await page.locator(".article a").dispatchEvent("click");
  assert.ok((await zipFor(page, "github")).markdown.includes(html));
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

test("a board in a plain listing becomes a figure, whose tools edit its block, and Undo takes each back", async () => {
  const page = await openWrite();
  const draft = `> Look:\n> \`\`\`\n> ${SMALL.trim().replaceAll("\n", "\n> ")}\n> \`\`\`\n`;
  await pasteDraft(page, draft);
  await press(page, "Make this a figure");
  await press(page, "Edit this figure");
  await page.locator(".mark-pad").click();
  await page.getByLabel("Your heading").fill("Mine");
  await press(page, "Done");
  assert.match(
    await draftOf(page),
    /^> Look:\n> ```marble\n> marks: \[\{"ring":\[\d,\d\]\}\]\n> heading: Mine\n> \n> 4 6\n/,
  );
  for (let i = 0; i < 3; i++) await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await draftOf(page), draft);
});

test("Add to post inserts the figure on screen at the caret", async () => {
  const page = await openWrite();
  await pasteDraft(page, "First.\n\nLast.\n");
  await page.keyboard.press("ControlOrMeta+Home");
  await page.getByRole("link", { name: "Solve" }).or(page.locator("#solve")).first().click();
  await press(page, "Search");
  await ready(page);
  await press(page, "Add to post");
  await press(page, "Open it");
  assert.match(await draftOf(page), /^First\.\n\n```marble\nmode: graph\n.*```\n\nLast\.\n$/s);
});

test("the draft outlasts a reload, and two tabs never overwrite each other unseen", async () => {
  const page = await openWrite();
  await pasteDraft(page, "One.");
  await page.reload();
  await says(page, ".article p", "One.");
  const other = await page.context().newPage();
  await other.goto(`${site.url}index.html#mode=write`);
  await other.locator(".draft .cm-content").click();
  await other.keyboard.press("ControlOrMeta+End");
  await other.keyboard.type(" Two.");
  await says(page, ".article p", "One. Two.");
  await page.locator(".draft .cm-content").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" Three.");
  await says(other, ".article p", "One. Two. Three.");
});

test("a draft that can't be stored says so on screen, and leaving asks first", async () => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  const page = await openWrite({ ...PHONE, before });
  await pasteDraft(page, DRAFT);
  await page.mouse.wheel(0, 900);
  await says(page, ".unsaved", /can't store your post/);
  const { y } = await page.locator(".unsaved").boundingBox();
  assert.ok(y >= 0 && y < 740, `${y}`);
  assert.equal(await draftOf(page), DRAFT);
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.accept();
});

for (const [where, openIt] of [
  [
    "a file",
    async () => {
      const page = await openWrite();
      await openPostFile(page, FROZEN_POST);
      return page;
    },
  ],
  [
    "the browser",
    () =>
      openWrite({ before: `localStorage["marble-escape:post"] = ${JSON.stringify(JSON.stringify(FROZEN))}` }),
  ],
]) {
  test(`a post of version 1 in ${where} opens whole, and its paragraphs read as before`, async () => {
    const page = await openIt();
    await shows(page, 3);
    await says(page, ".article h1", FROZEN.title);
    const paragraphs = FROZEN.figures.flatMap(({ text }) => (text ? text.split("\n\n") : []));
    assert.deepEqual(await page.locator(".article > div > p").allInnerTexts(), paragraphs);
    const draft = await draftOf(page);
    const { heading, marks } = FROZEN.figures[1].options;
    for (const part of [
      "platform: velog",
      "width: 600",
      "theme: dark",
      "skin: text",
      "from: 2",
      "duration: 4",
    ])
      assert.ok(draft.includes(`\n${part}\n`), part);
    for (const part of [`heading: ${heading}`, `caption-1: ${heading}`, JSON.stringify(marks)])
      assert.ok(draft.includes(part), part);
  });
}

test("a saved post that can't be read says why, and loses nothing", async () => {
  const cut = JSON.stringify(FROZEN).slice(0, 300);
  const page = await openWrite({
    before: `localStorage["marble-escape:unreadable-post"] = ${JSON.stringify(cut)}`,
  });
  const draft = await draftOf(page);
  assert.ok(draft.includes(cut));
  for (const [content, complaint] of [
    [cut, /cut short/],
    ["{}", /not a saved post/],
    [JSON.stringify({ ...FROZEN, version: 2 }), /newer/],
    [JSON.stringify({ ...FROZEN, figures: [FROZEN.figures[0], null] }), /damaged at “Figure 2”/],
  ]) {
    await openPostFile(page, { name: "a.json", mimeType: "application/json", buffer: Buffer.from(content) });
    await says(page, "#toast", complaint);
  }
  assert.equal(await draftOf(page), draft);
});

test("for velog, each image is listed in order and its place is marked in the text", async () => {
  const page = await openWrite();
  await pasteDraft(page, `---\ntitle: Mine\nlang: ko\n---\n\n${DRAFT}`);
  await publishTo(page, "velog");
  const names = await page.locator(".uploads code").allTextContents();
  assert.match(names.join(), /^01-.*\.gif,02-.*\.png$/);
  const [first, second] = names.map((name, i) => `**[여기에 ${i + 1}번 그림 넣기: ${name}]**`);
  assert.equal(
    await copied(page, "Copy Markdown"),
    `${PROSE}\n\n${first}\n\nBetween.\n\n${second}\n\nThe end.\n`,
  );
  assert.equal(new GifReader((await download(page, /^Download.*GIF/)).bytes).width, 600);
  assert.equal((await download(page, /^Download all/)).name, "post.zip");
  assert.match(await copied(page, "Copy alt text"), /[가-힣]/);
});

test("for Tistory, the HTML has its pictures and one script, and plays with no network", async () => {
  const page = await openWrite();
  await pasteDraft(page, DRAFT);
  await publishTo(page, "tistory");
  const html = await copied(page, "Copy HTML");
  assert.equal(html.match(/<script|<\/script|127\.0\.0\.1/g).join(), "<script,</script");
  const post = await open("about:blank", { offline: true });
  await post.setContent(html);
  assert.equal(await post.locator("img").count(), 2);
  await press(post, "Step forward");
  await says(post, ".sentence", /^Right: /);
});

test("Start from my solution drafts a post around the author's own run", async () => {
  const page = await openWrite();
  await press(page, "Start from my solution");
  await page.getByLabel(/^Your solution/).fill(program("lines.cjs"));
  await press(page, "Judge it and draft the post");
  await says(page, "#toast", /Accepted/);
  await shows(page, 5);
  const draft = await draftOf(page);
  assert.ok(draft.includes(program("lines.cjs").trimEnd()));
  assert.match(draft, /method: step-back.*mode: cells.*mode: graph.*recording: mr1-/s);
  await page.locator(".draft .cm-content").press("ControlOrMeta+End");
  await says(page, ".cm-content .fold", /^mr1-… \d+ kB$/);
});

test("a solution in the draft is stepped through beside a board", async () => {
  const page = await openPlayground();
  await page.click("#to-write");
  await pasteDraft(page, `\`\`\`js\n${program("lines.cjs")}\`\`\`\n\nAfter.\n`);
  await press(page, "Step through it beside a board");
  await shows(page, 1);
  assert.match(await draftOf(page), /```\n\n```marble\nrecording: mr1-[\w-]+\n```\n\nAfter\.\n$/);
});
