// The post, written as a person would.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { press } from "./browser.js";

export const FROZEN_POST = new URL("../released/post-1.json", import.meta.url).pathname;

export async function openPanel(page) {
  await page.click("#share");
  await page
    .locator("#dialog")
    .getByRole("button", { name: /^My post/ })
    .click();
  await page.locator("#post .post-bar").waitFor();
}

export const openPostFile = (page, file) => page.locator("#post input[type=file]").setInputFiles(file);

export const altsOf = (page) =>
  page.locator(".post-figures img").evaluateAll((all) => all.map((image) => image.alt));

export async function saved(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return readFileSync(await file.path());
}

/** Each file of the ZIP for a platform, and its post.md as text. */
export async function zipFor(page, platform) {
  await press(page, platform);
  const files = unzipSync(await saved(page, "Download the ZIP"));
  return { files, markdown: strFromU8(files["post.md"]) };
}
