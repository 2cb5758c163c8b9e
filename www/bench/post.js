// Typing in a long post, and exporting one of six figures.

import { launchChromium } from "../build/chromium.js";
import { serve } from "../build/test-server.js";
import { TEN_BY_TEN } from "./boards.js";
import { duration, median } from "./measure.js";

/** @import { Page } from "playwright-core" */

/** Three animations, two stills and a sheet. */
const SIX = ["", "mode: cells", "mode: graph", "step: 2", "mode: choices\nlayout: still", "layout: sheet"];

/** @param {string[]} figures the options of each */
const postOf = (figures) =>
  figures
    .map(
      (options, index) =>
        `## Part ${index}\n\nSome words.\n\n\`\`\`marble\n${options}\n\n${TEN_BY_TEN}\n\`\`\`\n\n`,
    )
    .join("");

/** @type {(page: Page, figures: string[]) => Promise<void>} */
async function write(page, figures) {
  await page.getByRole("button", { name: "Phone" }).click();
  const file = { name: "post.md", mimeType: "text/markdown", buffer: Buffer.from(postOf(figures)) };
  await page.locator(".draft input[type=file]").setInputFiles(file);
  await page
    .locator(".article .figure > button")
    .nth(figures.length - 1)
    .waitFor();
}

/** @type {(page: Page, platform: string) => Promise<number>} From the press on Publish until its steps are ready. */
async function exportFor(page, platform) {
  await write(page, SIX);
  await page.getByLabel("Platform").selectOption(platform);
  const start = performance.now();
  await page.getByRole("button", { name: "Publish" }).click();
  await page.locator(".publish").waitFor();
  return performance.now() - start;
}

/** @param {Page} page For each key, the longest that the page was busy before the next, the preview's work included. */
async function keyTimes(page) {
  await page.locator(".draft .cm-content").press("ControlOrMeta+End");
  await page.locator(".article progress").first().waitFor({ state: "detached" });
  await page.waitForTimeout(1000);
  const times = [];
  for (const key of "Red stops at the wall.") {
    const busiest = page.evaluate(async () => {
      const { port1, port2 } = new MessageChannel();
      const start = performance.now();
      let longest = 0;
      for (let last = start; last < start + 300; last = performance.now()) {
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          port2.postMessage(0);
        });
        longest = Math.max(longest, performance.now() - last);
      }
      return longest;
    });
    await page.keyboard.type(key);
    times.push(await busiest);
  }
  return times;
}

/** @param {import("./measure.js").Report} report */
export async function post(report) {
  const chromium = await launchChromium();
  const site = await serve();
  const page = await chromium.newPage({ locale: "en-US" });
  await page.goto(`${site.url}#mode=write`);

  const gif = await exportFor(page, "velog");
  const svg = await exportFor(page, "github");
  report(
    "a post of six figures, three of them GIFs",
    `${duration(gif)}; as SVG, ${duration(svg)}`,
    "3 s",
    gif < 3000,
  );

  await write(
    page,
    Array.from({ length: 60 }, (_, index) => `heading: ${index}\n${SIX[index % SIX.length]}`),
  );
  const times = await keyTimes(page);
  const worst = Math.max(...times);
  report(
    "a key in a post of 60 figures",
    `${duration(median(times))}; at worst ${duration(worst)}`,
    "50 ms",
    worst < 50,
  );
  await chromium.close();
  site.close();
}
