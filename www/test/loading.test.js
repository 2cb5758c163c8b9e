// The playground loads in two parts. A first visit needs only the first, and the second may fail.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { playgroundScripts } from "../build/first-load.js";
import { root } from "../build/shell.js";
import { SMALL, TRAP } from "./support/boards.js";
import {
  eventually,
  frames,
  hash,
  open,
  openPlayground,
  paste,
  press,
  says,
  site,
} from "./support/browser.js";

const EXTRAS = "**/playground/extras-*.js";
/** Gives the request for the extras, which waits until it is told to continue. */
const holdExtras = (page) => new Promise((resolve) => page.route(EXTRAS, resolve));

const fetchedScripts = async (page) =>
  (await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name)))
    .filter((name) => name.endsWith(".js"))
    .map((name) => name.slice(site.url.length))
    .sort();

test("a first visit, and a link to a board, fetch only the scripts that the page names", async () => {
  for (const hash of ["", `board=${TRAP}&mode=play`]) {
    const page = await openPlayground(hash);
    await frames(page, 10);
    assert.deepEqual(await fetchedScripts(page), playgroundScripts().sort());
  }
});

test("a mode that is chosen before the extras have come waits for them", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  const held = holdExtras(page);
  await press(page, "Search");
  await page.locator("body.loading").waitFor();
  // The board may change meanwhile, so no answer stays up.
  await says(page, "#player .frame", "");
  await (await held).continue();
  await page.locator("#player .chart").waitFor();
  await page.locator("body:not(.loading)").waitFor();
});

test("a text that was read before the extras came has its stated answer after, and can be edited", async () => {
  const page = await openPlayground();
  const held = holdExtras(page);
  await paste(page, `${SMALL}answer: 3\n`);
  await says(page, "#player .headline strong", "Solved in 2 tilts");
  await (await held).continue();
  await eventually(() => page.locator("#boards input").inputValue(), "3");
  await press(page, "Draw");
  await page.getByRole("application").focus();
  for (const key of ["ArrowRight", "w"]) await page.keyboard.press(key);
  await eventually(() => page.inputValue("#text"), `${SMALL.replace("R.", "R#")}answer: 3\n`);
});

test("a link to a mistake isn't lost to a board that plays on while the extras come", async () => {
  const page = await openPlayground(`board=${TRAP}&autoplay&loop&speed=4`);
  const held = holdExtras(page);
  await page.evaluate(async () => {
    location.hash = "mistake=early-win";
    for (let steps = 0; steps < 3; steps++)
      await new Promise((resolve) => addEventListener("step", resolve, { once: true }));
  });
  assert.deepEqual(hash(page), { mistake: "early-win" });
  await (await held).continue();
  await page.locator('#player[mistake="early-win"]').waitFor();
});

test("of the buttons pressed while the extras come, only the last acts, and none after a paste", async () => {
  const waiting = async (...names) => {
    const page = await openPlayground();
    const held = holdExtras(page);
    for (const name of names) await press(page, name);
    return { page, route: await held };
  };
  const twice = await waiting("Embed", "Image");
  await twice.route.continue();
  await says(twice.page, '#dialog [aria-pressed="true"]', "PNG");

  const { page, route } = await waiting("New puzzle");
  await paste(page, SMALL);
  await route.continue();
  await page.getByRole("button", { name: "New puzzle" }).waitFor();
  assert.equal(await page.inputValue("#text"), SMALL);
});

test("without the extras the judge says why it is empty, and a later try may load them", async () => {
  const page = await openPlayground();
  await page.route(EXTRAS, (route) => route.abort());
  await press(page, "Judge my code");
  await page.locator("#unloaded").waitFor();
  await page.unroute(EXTRAS);
  await press(page, "Mistakes");
  await press(page, "Judge my code");
  await page.locator(".cm-editor").waitFor();
  assert.equal(await page.locator("#unloaded").isVisible(), false);
});

test("if the extras don't load, the page says so, still solves, and keeps the text for a reload", async () => {
  const page = await openPlayground();
  await page.route(EXTRAS, (route) => route.abort());
  await paste(page, SMALL);
  await says(page, "#player .headline strong", "Solved in 2 tilts");
  await press(page, "Search");
  await says(page, "#toast", /^A part of the page didn't load/);
  await page.unroute(EXTRAS);
  await page.reload();
  await page.locator("#player .chart").waitFor();
  assert.equal(await page.locator("#text").inputValue(), SMALL);
});

test("opened from disk, where modules may not load, the page has its extras too", async () => {
  const page = await open(`${pathToFileURL(join(root, "dist/index.html"))}#board=${TRAP}&mode=search`);
  await page.locator("#player .chart").waitFor();
});
