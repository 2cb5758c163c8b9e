// Hosts that drop `index.html`, its extension or the slash before it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { TRAP } from "./support/boards.js";
import { open, says, share, site } from "./support/browser.js";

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

test("only a public playground is named in a snippet", async () => {
  const page = await open("icon.svg");
  await page.route("**/marbles/*", (route) => {
    const name = new URL(route.request().url()).pathname.split("/").pop();
    return route.fulfill({ path: new URL(`../../dist/${name}`, import.meta.url).pathname });
  });
  for (const host of ["example.com", "my-laptop:8080", "localhost.", "100.64.0.1", "[fd00::1]"]) {
    await page.goto(`http://${host}/marbles/index.html#board=${TRAP}`);
    await share(page);
    await page.getByRole("button", { name: "Copy HTML" }).waitFor();
    assert.equal(
      await page.getByRole("button", { name: "Copy iframe" }).count(),
      Number(host === "example.com"),
      host,
    );
  }
});
