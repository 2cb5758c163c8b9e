// A program's source leaves the page only in forms that say so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { open, press } from "./support/browser.js";
import { publishTo } from "./support/post.js";
import { oneStep, unpacked } from "./support/recordings.js";
import { copied, download, goPublic } from "./support/share.js";

const MARKER = "my-secret-remark";
const RECORDING = oneStep(`first = 1${"\n".repeat(60)}# ${MARKER}`);
const hasMarker = (content) => unpacked(content).includes(MARKER);

async function contentOf(page, label) {
  if (label.startsWith("Copy")) return copied(page, label);
  const { name, bytes } = await download(page, label);
  return name.endsWith(".zip") ? Object.values(unzipSync(bytes)).map((file) => strFromU8(file, true)) : bytes;
}

/** The labels of those buttons in `area` that give the marker. Each of them, and no row without one, must say so. */
async function holding(page, area) {
  const givers = { name: /^(Copy(?! image)|Download|Save)/ };
  const labels = [];
  await page.locator(area).getByRole("button", givers).first().waitFor();
  for (const row of await page.locator(`${area} .actions:not(:has(.actions .actions))`).all()) {
    const own = [];
    for (const label of await row.getByRole("button", givers).allTextContents())
      if (hasMarker(await contentOf(page, label))) own.push(label);
    assert.equal(await row.locator(".has-source").isVisible(), own.length > 0, await row.textContent());
    labels.push(...own);
  }
  return labels;
}

test("every way of sharing a recording has the source if it says so, and only then", async () => {
  const page = await goPublic(await open("icon.svg"), `mode=code&recording=${RECORDING}`);
  await page.click("#share");
  assert.deepEqual(await holding(page, "dialog"), ["Copy as a block", "Copy link"]);
  await press(page, "Image");
  assert.deepEqual(await holding(page, ".figure-side"), []);
  await press(page, "Embed");
  await page.getByRole("button", { name: "Copy HTML" }).waitFor();
  assert.deepEqual(await holding(page, ".figure-side"), ["Copy HTML", "Copy iframe", "Copy address"]);

  await page.locator("dialog").getByRole("button", { name: "Add to post" }).click();
  await press(page, "Open it");
  assert.deepEqual(await holding(page, ".draft"), ["Save as .md"]);
  for (const platform of ["velog", "naver", "notion", "github"]) {
    await publishTo(page, platform);
    assert.deepEqual(await holding(page, ".publish"), [], platform);
    await press(page, "Phone");
  }
  for (const [platform, label] of [
    ["tistory", "Copy HTML"],
    ["static", "Download the ZIP"],
  ]) {
    await publishTo(page, platform);
    assert.deepEqual(await holding(page, ".publish > li:first-child"), [label], platform);
    await press(page, "Phone");
  }
});

test("a link from Check.java says whether it has the source, even before its report has loaded", async () => {
  for (const more of [{}, { source: `// ${MARKER}` }]) {
    const json = JSON.stringify({ problem: 13460, planned: 2302, scores: {}, runs: [], ...more });
    const page = await goPublic(
      await open("icon.svg"),
      `mode=judge&report=1-${deflateSync(json).toString("base64url")}`,
    );
    await page.click("#share");
    assert.deepEqual(await holding(page, "dialog"), "source" in more ? ["Copy link"] : []);
    assert.doesNotMatch(await page.locator("dialog").textContent(), /without your code/);
  }
});
