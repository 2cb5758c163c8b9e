// The recipes in docs/recipes and the dialog's snippets, built by the real generators.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { evaluate } from "@mdx-js/mdx";
import * as runtime from "react/jsx-runtime";
import { renderToStaticMarkup } from "react-dom/server";
import { root } from "../../www/build/shell.js";
import { serve } from "../../www/build/test-server.js";
import { TRAP } from "../../www/test/support/boards.js";
import { canvasPixels, open, openPlayground, says, share, site } from "../../www/test/support/browser.js";
import { snippet } from "../../www/test/support/dialog.js";
import { marbleCells } from "../../www/test/support/pixels.js";

for (const [generator, args, assets, output] of [
  ["jekyll", ["build", "--baseurl", "/blog"], "marbles", "_site"],
  ["hugo", ["--minify", "--baseURL", "/blog/"], "static/marbles", "public"],
]) {
  test(`the ${generator} recipe shows a working player`, async (context) => {
    const blog = mkdtempSync(join(tmpdir(), "marble-"));
    cpSync(join(root, "docs/recipes", generator), blog, { recursive: true });
    cpSync(join(root, "dist"), join(blog, assets), { recursive: true });
    execFileSync(generator, args, { cwd: blog, env: { ...process.env, LC_ALL: "C.UTF-8" } });
    const server = await serve(join(blog, output), "/blog");
    context.after(server.close);

    const page = await open(server.url);
    await says(page, ".headline strong", "Solved in 7 tilts");
    assert.deepEqual(marbleCells(await canvasPixels(page), 9), { red: [2, 3], blue: [1, 2] });
    await says(
      await open(await page.locator("marble-escape a").getAttribute("href")),
      "#lesson",
      /needs blue/,
    );
  });
}

const HEADING = 'DFS "a" \\ `b` {c} &amp; <d>';

async function chooseSite(platform) {
  const page = await openPlayground(`board=${TRAP}&mode=search&strategy=dfs&coordinates=true&speed=2`);
  await share(page);
  await page.getByLabel("Your site").selectOption(platform);
  await page.getByLabel("Where the script is").selectOption("site");
  await page.getByLabel("Your heading").fill(HEADING);
  return page;
}

async function assertShowsThatSearch(page) {
  await says(page, ".headline strong", HEADING);
  await says(page, ".positions", "R (4, 2) · B (4, 3)");
  assert.equal(await page.getByLabel("Speed").inputValue(), "2");
}

test("the dialog's MDX compiles, and shows a working player", async () => {
  const { default: Post } = await evaluate(
    `# Post\n\n${await snippet(await chooseSite("mdx"))}\n\nAfter`,
    runtime,
  );
  // Docusaurus moves what is in <head> to the page's own.
  const html = renderToStaticMarkup(runtime.jsx(Post, {}));
  assert.match(html, /<\/h1>\s*<marble-escape [^>]*><pre>#######\n/);
  await assertShowsThatSearch(await open(site.host(html)));
});

test("the dialog's shortcode builds in Hugo, with raw HTML off", async (context) => {
  const [page, blog] = [await chooseSite("hugo"), mkdtempSync(join(tmpdir(), "marble-"))];
  cpSync(join(root, "docs/recipes/hugo"), blog, { recursive: true });
  writeFileSync(join(blog, "content/_index.md"), `# Post\n\n${await snippet(page)}`);
  writeFileSync(join(blog, "layouts/shortcodes/marble-escape.html"), await snippet(page, "Code to add once"));
  execFileSync("hugo", ["--minify"], { cwd: blog });
  const server = await serve(join(blog, "public"));
  context.after(server.close);
  await assertShowsThatSearch(await open(server.url));
});
