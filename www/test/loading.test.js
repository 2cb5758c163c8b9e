// A first visit doesn't load tools.js. It comes when it is needed, and it may fail to.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { firstLoad } from "../build/first-load.js";
import { root } from "../build/shell.js";
import { SMALL, TRAP } from "./support/boards.js";
import {
  eventually,
  open,
  openPlayground,
  paste,
  press,
  pressInside,
  says,
  share,
  site,
} from "./support/browser.js";

const TOOLS = "**/tools.js?*";
/** Gives the request for the tools, which waits until it is told to continue. */
const holdTools = (page) => new Promise((resolve) => page.route(TOOLS, resolve));

const fetched = async (page) =>
  (await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))).map((name) =>
    name.slice(site.url.length),
  );

test("a first visit, a link to a board and a post fetch only what the page names", async () => {
  for (const hash of ["", `board=${TRAP}&mode=play`]) {
    const page = await openPlayground(hash);
    await paste(page, `${SMALL}answer: 3\n`);
    await eventually(() => page.locator("#boards input").inputValue(), "3");
    assert.deepEqual(new Set(["index.html", ...(await fetched(page))]), new Set(firstLoad()));
  }
});

test("a puzzle that was asked for while the tools came doesn't replace a paste", async () => {
  const page = await openPlayground();
  const held = holdTools(page);
  await pressInside(page, "New puzzle");
  await page.locator("body.loading").waitFor({ state: "attached" });
  await paste(page, SMALL);
  await (await held).continue();
  await page.getByRole("button", { name: "New puzzle" }).waitFor();
  assert.equal(await page.inputValue("#text"), SMALL);
});

test("without the tools the judge says why it is empty, and a later try may load them", async () => {
  const page = await openPlayground();
  await page.route(TOOLS, (route) => route.abort());
  await press(page, "Check my code");
  await says(page, "#judge .bad", /^A part of the page didn't load/);
  await page.unroute(TOOLS);
  await page.locator("#judge .bad button").click();
  await page.locator(".cm-editor").waitFor();
  assert.equal(await page.locator("#judge > .bad").count(), 0);
});

test("without the tools the page still solves, and each part that needs them says so", async () => {
  const page = await openPlayground();
  await page.route(TOOLS, (route) => route.abort());
  await paste(page, SMALL);
  await says(page, "#player .headline strong", "Solved in 2 tilts");
  await pressInside(page, "New puzzle");
  await says(page, "#toast", /^A part of the page didn't load/);
  await press(page, "Check my code");
  await page.click("#other-way");
  await page.fill("#printed", "3");
  await says(page, "#diagnosis [role=status]", /^A part of the page didn't load/);
  await share(page, "Image");
  await says(page, "#dialog", /A part of the page didn't load/);
  assert.equal(await page.locator("#text").inputValue(), SMALL);
});

test("opened from disk, the page has its lessons and its tools", async () => {
  const page = await open(`${pathToFileURL(join(root, "dist/index.html"))}#board=${TRAP}&mode=search`);
  await page.locator("#player .chart").waitFor();
  await page.setInputFiles("#file", { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(SMALL) });
  await eventually(() => page.inputValue("#text"), SMALL);
});
