// A program's source leaves the page only in forms that say so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { strFromU8 } from "fflate";
import { clipboard, open, press } from "./support/browser.js";
import { download, made } from "./support/dialog.js";
import { zipFor } from "./support/post.js";
import { oneStep, unpacked } from "./support/recordings.js";

const MARKER = "my-secret-remark";
const RECORDING = oneStep(`first = 1${"\n".repeat(60)}# ${MARKER}`);
const hasMarker = (content) => unpacked(content).includes(MARKER);

/** Only a public playground is linked to, so the site is served under a public name. */
async function openPublic(hash) {
  const page = await open("icon.svg");
  await page.context().route("https://example.com/**", (route) => {
    const name = new URL(route.request().url()).pathname;
    return route.fulfill({ path: new URL(`../../dist${name}`, import.meta.url).pathname });
  });
  await page.goto(`https://example.com/index.html#${hash}`);
  await page.locator(".started").waitFor();
  return page;
}

/** Whether anything that the open form's buttons give has the marker, and whether the form says that it has. */
async function holdsAndSays(page) {
  await made(page);
  let holds = false;
  for (const button of await page.locator(".embed-made button").all()) {
    const label = await button.textContent();
    if (label.startsWith("Download")) {
      holds ||= hasMarker((await download(page)).bytes);
    } else if (label !== "Copy image") {
      await button.click();
      holds ||= hasMarker(await clipboard(page));
    }
  }
  return [holds, await page.locator(".embed-made .actions .has-source").isVisible()];
}

test("every way of sharing a recording has the source if it says so, and only then", async () => {
  const page = await openPublic(`mode=code&recording=${RECORDING}`);
  await page.click("#share");
  const holding = [];
  for (const tab of await page.locator(".embed-head .segments button").all()) {
    await tab.click();
    const [holds, says] = await holdsAndSays(page);
    assert.equal(says, holds, await tab.textContent());
    if (holds) holding.push(await tab.textContent());
  }
  assert.deepEqual(holding, ["Link", "Script", "Iframe", "File"]);

  await press(page, "Add to post");
  await page.locator("dialog").getByRole("button", { name: "My post (1)" }).click();
  const { files } = await zipFor(page, "velog");
  const names = Object.keys(files).filter((name) => hasMarker(strFromU8(files[name], true)));
  assert.deepEqual(names, ["post.json"]);
  await page.getByText("include your whole source code").waitFor();
});

test("a link from Check.java says whether it has the source, even before its report has loaded", async () => {
  for (const more of [{}, { source: `// ${MARKER}` }]) {
    const json = JSON.stringify({ problem: 13460, planned: 2302, scores: {}, runs: [], ...more });
    const page = await openPublic(`mode=judge&report=1-${deflateSync(json).toString("base64url")}`);
    await page.click("#share");
    assert.deepEqual(await holdsAndSays(page), ["source" in more, "source" in more]);
    assert.doesNotMatch(await page.locator(".embed-head").textContent(), /without your code/);
  }
});
