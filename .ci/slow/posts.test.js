// A ZIP's post.md through real Markdown engines, each result served by itself, and the site's own ZIPs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { marked } from "marked";
import sanitize from "sanitize-html";
import { root } from "../../www/build/shell.js";
import { serve } from "../../www/build/test-server.js";
import { eventually, open, press, ready, says } from "../../www/test/support/browser.js";
import { judge } from "../../www/test/support/judge.js";
import { FROZEN_POST, openPostFile, openWrite, zipFor } from "../../www/test/support/post.js";

const { figures } = JSON.parse(readFileSync(FROZEN_POST, "utf8"));
/** It has the signs of Markdown, HTML, JSX, Liquid and Hugo in it. */
const HOSTILE = figures[1].options.heading;

function write(files, folder = mkdtempSync(join(tmpdir(), "marble-"))) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** What a blog gets is served by itself, and the playground is out of its reach. */
async function exported(platform) {
  const page = await openWrite();
  await openPostFile(page, FROZEN_POST);
  await says(page, ".article h1", /구슬/);
  const { files, markdown } = await zipFor(page, platform);
  const { "post.md": _, "index.md": __, ...others } = files;
  return { others, markdown };
}

async function openAlone(folder, context) {
  const blog = await serve(folder);
  context.after(blog.close);
  const post = await open("about:blank");
  await post.route(
    (url) => !url.href.startsWith(blog.url),
    (route) => route.abort(),
  );
  await post.goto(blog.url);
  return post;
}

const page = (body) => `<!doctype html><meta charset="utf-8">${body}`;

function hugo({ others, markdown }, isUnsafe, head = "") {
  const blog = write({
    "config.toml": `disableKinds = ["taxonomy", "term"]\n[markup.goldmark.renderer]\nunsafe = ${isUnsafe}\n`,
    "layouts/_default/single.html": page(`${head}{{ .Content }}`),
  });
  write({ ...others, "index.md": markdown }, join(blog, "content/post"));
  execFileSync("hugo", ["--quiet", "--minify"], { cwd: blog });
  return join(blog, "public/post");
}

function jekyll({ others, markdown }, head = "") {
  const blog = write({
    "_config.yml": "defaults: [{ scope: { path: '' }, values: { layout: page } }]\n",
    "_layouts/page.html": page(`${head}{{ content }}`),
  });
  write({ ...others, "index.md": markdown }, join(blog, "post"));
  execFileSync("jekyll", ["build", "--quiet"], { cwd: blog, env: { ...process.env, LC_ALL: "C.UTF-8" } });
  return join(blog, "_site/post");
}

/** Of what a post can have, these are the tags and attributes that velog's source allows. */
function velog({ others, markdown }) {
  const allowedTags = "h1 h2 h3 blockquote p a ul ol li b i strong em code hr br div pre span img del".split(
    " ",
  );
  const allowedAttributes = { a: ["href", "name", "target"], img: ["src", "alt", "width", "height"] };
  const body = sanitize(marked.parse(markdown.replace(/^---.*?---/s, "")), {
    allowedTags,
    allowedAttributes,
  });
  return write({ ...others, "index.html": page(body) });
}

for (const [name, platform, build, players] of [
  ["Hugo with raw HTML", "static", (zip) => hugo(zip, true), 2],
  ["Jekyll", "static", jekyll, 2],
  ["Hugo without raw HTML, as images", "github", (zip) => hugo(zip, false), 0],
  ["velog's rules, as images", "notion", velog, 0],
]) {
  test(`a post goes through ${name}`, async (context) => {
    const post = await openAlone(await build(await exported(platform)), context);
    const paragraphs = (await post.locator("body > p").allInnerTexts()).map((text) => text.trim());
    for (const text of [HOSTILE, figures[1].text])
      assert.ok(paragraphs.includes(text), paragraphs.join("\n"));

    const images = () => post.locator("img").evaluateAll((all) => all.map((image) => image.naturalWidth));
    await eventually(images, [600, 600, 600]);
    assert.equal(await post.locator("marble-escape").count(), players);
    if (players === 0) return;
    await ready(post);
    await says(post, ".headline strong", HOSTILE);
    await post
      .locator("marble-escape")
      .first()
      .evaluate((player) => player.seek(1));
    await says(post, ".sentence", HOSTILE);
  });
}

for (const [name, build] of [
  ["Hugo", (post, head) => hugo(post, false, head)],
  ["Jekyll", jekyll],
]) {
  test(`a plain ${name} site needs only the script to show its blocks`, async (context) => {
    const markdown = `---\n---\n\n${readFileSync(join(root, "www/test/released/blocks-1.md"))}`;
    const others = { "full.js": readFileSync(join(root, "dist/marble-escape-full.js")) };
    const post = await openAlone(
      build({ others, markdown }, '<script src="full.js" defer></script>'),
      context,
    );
    await eventually(() => post.locator("marble-escape").count(), 6);
    await press(post, "Step back");
    await says(post, ".sentence", /steps back one cell/);
  });
}

test("each of the site's ZIPs is a playground, and the larger can run Python", async (context) => {
  execFileSync(process.execPath, ["www/build/archives.js"], { cwd: root });
  for (const [name, report] of [
    ["marble-escape-site.zip", /without its runtimes folder/],
    ["marble-escape-site-with-runtimes.zip", /SyntaxError/],
  ]) {
    const site = await serve(write(unzipSync(readFileSync(join(root, "target/archives", name)))));
    context.after(site.close);
    const page = await open(site.url);
    await says(page, ".headline strong", /^Solved in/);
    await page.click("#check");
    await page.locator(".cm-editor").waitFor();
    assert.match((await judge(page, { name: "a.py", source: "(" })).text, report);
  }
});
