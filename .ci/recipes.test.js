// The recipes in docs/recipes, built by the real generators.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../www/build/shell.js";
import { serve } from "../www/build/test-server.js";
import { canvasPixels, open, says } from "../www/test/support/browser.js";
import { marbleCells } from "../www/test/support/pixels.js";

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
