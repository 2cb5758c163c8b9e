// The post: collecting figures, keeping them, and taking them away.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strFromU8 } from "fflate";
import { marked } from "marked";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { assertAccessible } from "./support/axe.js";
import { TRAP } from "./support/boards.js";
import {
  clipboard,
  eventually,
  open,
  openPlayground,
  PHONE,
  press,
  ready,
  says,
  share,
  site,
} from "./support/browser.js";
import { made, snippet } from "./support/dialog.js";
import { altsOf, FROZEN_POST, openPanel, openPostFile, saved, zipFor } from "./support/post.js";

const FROZEN = JSON.parse(readFileSync(FROZEN_POST, "utf8"));
const RECORDING = readFileSync(new URL("../../crate/recording/released.txt", import.meta.url), "utf8").trim();
const textsOf = (page) =>
  page.locator(".post-figures textarea").evaluateAll((all) => all.map((it) => it.value));

async function withFrozenPost(options) {
  const page = await openPlayground(`board=${TRAP}`, options);
  await openPanel(page);
  await openPostFile(page, FROZEN_POST);
  await says(page, ".post-status", /^Opened/);
  return page;
}

test("six figures take ten clicks, and come out at one width with nothing that points here", async () => {
  const page = await openPlayground(`board=${TRAP}&step=2`);
  await openPanel(page);
  for (const name of ["Start a post from this board", "Close", "Add to post", "Search", "Add to post"]) {
    await press(page, name);
    if (name.startsWith("Start")) await says(page, ".post-status", "Added 4 figures.");
    await ready(page);
  }
  await press(page, "My post (6)");
  const { files, markdown } = await zipFor(page, "velog");
  const images = marked.lexer(markdown).flatMap(({ tokens = [] }) => tokens);
  const kinds = [
    /6 rows and 7 columns\. Drop red/,
    /Solved in 4/,
    /cell by cell.*stops against/,
    /State graph/,
    /Step 2 of 4/,
    /State graph/,
  ];
  assert.equal(images.length, 6);
  for (const [i, { href, text }] of images.entries()) {
    assert.match(text, kinds[i]);
    const bytes = Buffer.from(files[href]);
    assert.equal(href.endsWith(".gif"), [1, 2, 5].includes(i));
    assert.equal((href.endsWith(".gif") ? new GifReader(bytes) : PNG.sync.read(bytes)).width, 700);
  }
  assert.doesNotMatch(markdown, /127\.0\.0\.1|localhost/);
});

test("figures are moved, edited and removed with undo, and outlast a reload and a second tab", async () => {
  const page = await withFrozenPost();
  const [first, second] = FROZEN.figures.map(({ text }) => text);
  await press(page, "Figure 1: Move down");
  await page.keyboard.press("Enter");
  assert.deepEqual(await textsOf(page), [second, "", first]);
  await press(page, "Figure 1: Remove");
  await page.keyboard.press("ControlOrMeta+z");
  assert.deepEqual(await textsOf(page), [second, "", first]);

  await press(page, "Figure 3: Edit");
  await page.getByLabel("Your heading").fill("Changed");
  await press(page, "Done");
  const edited = JSON.parse(await saved(page, "Save to a file")).figures[2];
  assert.deepEqual(edited.options, { ...FROZEN.figures[0].options, heading: "Changed", captions: {} });

  const other = await page.context().newPage();
  await other.goto(`${site.url}index.html#mode=code&recording=${RECORDING}`);
  await other.locator(".source").waitFor();
  await press(other, "Add to post");
  await eventually(async () => (await textsOf(page)).length, 4);
  await page.reload();
  await press(page, "My post (4)");
  await eventually(
    async () => (await altsOf(page)).map((alt) => /Changed|8 rows/.test(alt)),
    [false, false, true, true],
  );
  await press(page, "New post");
  await page.reload();
  await openPanel(page);
  await page.locator("#post").getByRole("button", { name: "Undo" }).click();
  assert.equal((await textsOf(page)).length, 4);
});

test("a post of version 1 opens whole, and a bad file is named and loses nothing", async () => {
  const page = await withFrozenPost({ ...PHONE, colorScheme: "dark" });
  const withFigure = (figure) => ({ ...FROZEN, figures: [FROZEN.figures[0], figure] });
  for (const [content, complaint] of [
    ["{", /not a saved post/],
    [{ ...FROZEN, version: 2 }, /newer/],
    [{ ...FROZEN, platform: "constructor" }, /damaged at “platform”/],
    [withFigure(null), /damaged at “Figure 2”/],
  ]) {
    const buffer = Buffer.from(content === "{" ? content : JSON.stringify(content));
    await openPostFile(page, { name: "a.json", mimeType: "application/json", buffer });
    await says(page, ".post-status", complaint);
  }
  assert.deepEqual(JSON.parse(await saved(page, "Save to a file")), FROZEN);
  await eventually(async () => (await altsOf(page)).filter(Boolean).length, 3);
  await assertAccessible(page);
  assert.ok(await page.locator("#post").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));

  const wrong = withFigure({ board: TRAP, text: "", options: { marks: [{ ring: [9, 9] }] } });
  const buffer = Buffer.from(`\uFEFF${JSON.stringify(wrong)}`, "utf16le");
  await openPostFile(page, { name: "a.json", mimeType: "application/json", buffer });
  await says(page, ".post-status", /^Opened/);
  await press(page, "Download the ZIP");
  await says(page, ".post-status", /^Figure 2: Mark 1, .* is off the board/);
});

test("for Tistory the post is HTML that plays with no network, and has its script once", async () => {
  const page = await withFrozenPost();
  const html = strFromU8((await zipFor(page, "Tistory")).files["post.html"]);
  await press(page, "Copy the post's HTML");
  await eventually(async () => (await clipboard(page)) === html, true);
  assert.equal(html.match(/<script|<\/script|\{\{|\{%|<!--|127\.0\.0\.1/g).join(), "<script,</script");

  const post = await open("about:blank", { offline: true });
  await post.setContent(html);
  await ready(post);
  const { heading } = FROZEN.figures[1].options;
  assert.deepEqual(await post.locator(".headline strong").allTextContents(), [
    "Solved in 4 tilts",
    heading,
    "State graph",
  ]);
  assert.equal(await post.locator("body > p").nth(1).textContent(), heading);

  await page.getByLabel("The script's address").fill("http://localhost:8000/a.js");
  await press(page, "Copy the post's HTML");
  await says(page, ".post-status", /your own computer/);
  await page.getByLabel("The script's address").fill("https://example.com/a.js");
  await press(page, "Copy the post's HTML");
  await eventually(
    () => clipboard(page),
    /<\/div>\n<script src="https:\/\/example.com\/a.js" defer=""><\/script>\n$/,
  );
  assert.match(`${await saved(page, "Get the script for my blog's skin")}`, /customElements/);
});

test("an export asks where the post goes, can be stopped, and one image can be copied", async () => {
  const page = await openPlayground("board=me1-5x7-w1wR1-B4-4O&mode=search&strategy=dfs");
  await page.click("#share");
  for (let i = 0; i < 8; i++)
    await page.locator("#dialog").getByRole("button", { name: "Add to post" }).click();
  await page.locator("#dialog").getByRole("button", { name: "My post (8)" }).click();
  await press(page, "Download the ZIP");
  await says(page, ".post-status", /^First choose where/);
  await press(page, "Naver");
  await press(page, "Download the ZIP");
  await eventually(() => page.locator("#post progress").evaluate((bar) => bar.value > 0), true);
  await press(page, "Cancel");
  await says(page, ".post-status", "Cancelled.");

  await press(page, "Figure 1: Copy image");
  await says(page, ".post-status", /^Copied its last step/);
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), [
    "image/png",
  ]);
});

test("a post that can't be stored says so, and can still be saved to a file", async () => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  const page = await withFrozenPost({ before });
  await says(page, "#post .warning:visible", /won't store the post/);
  assert.deepEqual(JSON.parse(await saved(page, "Save to a file")), FROZEN);
});

test("what was typed and drawn in Share reaches the link and the post, even after the dialog was closed", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await share(page, "SVG");
  await page.getByLabel("Your heading").fill("Mine");
  await page.getByText("Edit the captions").click();
  await page.getByLabel("Caption of step 1").fill("visited[y]");
  await made(page);
  await page.keyboard.press("Escape");
  await share(page, "Link");
  assert.match(await snippet(page, "Link"), /&heading=Mine$/);
  await page.locator("#dialog").getByRole("button", { name: "Add to post" }).click();
  await page.locator("#dialog").getByRole("button", { name: "My post (1)" }).click();
  assert.match(strFromU8((await zipFor(page, "Naver")).files["post.txt"]), /Mine.*visited\[y\]/);
});

test("a stored post that can't be read is kept aside", async () => {
  const before = () =>
    localStorage.setItem("marble-escape:post", '{"format":"marble-escape-post","version":9}');
  const page = await openPlayground("", { before });
  await says(page, "#toast", /newer/);
  assert.match(await page.evaluate(() => localStorage.getItem("marble-escape:unreadable-post")), /9/);
});
