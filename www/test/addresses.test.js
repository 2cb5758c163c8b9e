// Hosts that drop `index.html`, its extension or the slash before it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { TRAP } from "./support/boards.js";
import { open, says, site } from "./support/browser.js";

for (const address of [site.url.slice(0, -1), `${site.url}index`, site.url]) {
  test(`the playground works at ${new URL(address).pathname}`, async () => {
    const page = await open("icon.svg");
    const body = readFileSync(new URL("../../dist/index.html", import.meta.url));
    await page.route(address, (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto(`${address}#board=${TRAP}&mode=mistakes`);
    await page.fill("#printed", "1");
    await says(page, "#diagnosis .chips", /Winning as soon as red drops/);
    assert.equal(await page.locator("#tutorial").evaluate((link) => link.href), `${site.url}tutorial.html`);
  });
}
