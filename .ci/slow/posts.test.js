// A ZIP's post.md through real Markdown engines, each result served by itself, and the site's own ZIPs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { evaluate } from "@mdx-js/mdx";
import { unzipSync } from "fflate";
import { marked } from "marked";
import * as runtime from "react/jsx-runtime";
import { renderToStaticMarkup } from "react-dom/server";
import sanitize from "sanitize-html";
import { root } from "../../www/build/shell.js";
import { serve } from "../../www/build/test-server.js";
import { eventually, open, ready, says } from "../../www/test/support/browser.js";
import { judge } from "../../www/test/support/judge.js";
import { FROZEN_POST, openPanel, openPostFile, zipFor } from "../../www/test/support/post.js";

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

/** From a playground of its own, which is then stopped. */
async function exported(platform) {
  const playground = await serve();
  const page = await open(playground.url);
  await openPanel(page);
  await openPostFile(page, FROZEN_POST);
  await says(page, ".post-status", /^Opened/);
  const { files, markdown } = await zipFor(page, platform);
  playground.close();
  const { "post.md": _, ...others } = files;
  return { others, markdown };
}

const page = (body) => `<!doctype html><meta charset="utf-8">${body}`;

function hugo({ others, markdown }, isUnsafe) {
  const blog = write({
    "config.toml": `disableKinds = ["taxonomy", "term"]\n[markup.goldmark.renderer]\nunsafe = ${isUnsafe}\n`,
    "layouts/_default/single.html": page("{{ .Content }}"),
  });
  write({ ...others, "index.md": markdown }, join(blog, "content/post"));
  execFileSync("hugo", ["--quiet", "--minify"], { cwd: blog });
  return join(blog, "public/post");
}

function jekyll({ others, markdown }) {
  const blog = write({
    "_config.yml": "defaults: [{ scope: { path: '' }, values: { layout: page } }]\n",
    "_layouts/page.html": page("{{ content }}"),
  });
  write({ ...others, "index.md": markdown }, join(blog, "post"));
  execFileSync("jekyll", ["build", "--quiet"], { cwd: blog, env: { ...process.env, LC_ALL: "C.UTF-8" } });
  return join(blog, "_site/post");
}

async function mdx({ others, markdown }) {
  const { default: Post } = await evaluate(markdown, runtime);
  return write({ ...others, "index.html": page(renderToStaticMarkup(runtime.jsx(Post, {}))) });
}

/** Of what a post can have, these are the tags and attributes that velog's source allows. */
function velog({ others, markdown }) {
  const allowedTags = "h1 h2 h3 blockquote p a ul ol li b i strong em code hr br div pre span img del".split(
    " ",
  );
  const allowedAttributes = { a: ["href", "name", "target"], img: ["src", "alt", "width", "height"] };
  const body = sanitize(marked.parse(markdown), { allowedTags, allowedAttributes });
  return write({ ...others, "index.html": page(body) });
}

for (const [name, platform, build, players] of [
  ["Hugo with raw HTML", "Static site", (zip) => hugo(zip, true), 2],
  ["Hugo without it", "Static site", (zip) => hugo(zip, false), 0],
  ["Jekyll", "Static site", jekyll, 2],
  ["MDX", "Static site", mdx, 2],
  ["velog's rules", "velog", velog, 0],
  ["velog's rules, for a post that was meant for a static site", "Static site", velog, 0],
]) {
  test(`a post goes through ${name}`, async (context) => {
    const blog = await serve(await build(await exported(platform)));
    context.after(blog.close);
    const post = await open(blog.url);
    const paragraphs = (await post.locator("body > p").allInnerTexts()).map((text) => text.trim());
    for (const text of [HOSTILE, figures[1].text])
      assert.ok(paragraphs.includes(text), paragraphs.join("\n"));

    const images = () => post.locator("img").evaluateAll((all) => all.map((image) => image.naturalWidth));
    await eventually(images, [600, 600, 600]);
    const alt = await post.locator("img").nth(1).getAttribute("alt");
    assert.ok(alt.normalize("NFKC").replaceAll("’", "'").includes(HOSTILE), alt);
    assert.equal(await post.locator("marble-escape").count(), players);
    if (players === 0) return;
    await ready(post);
    assert.deepEqual(await post.locator(".headline strong").allTextContents(), [HOSTILE, "State graph"]);
    await post
      .locator("marble-escape")
      .first()
      .evaluate((player) => player.seek(1));
    await says(post, ".sentence", HOSTILE);
    assert.equal((await post.locator("marble-escape").first().boundingBox()).width, 600);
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
