// Write, used as a person would.

import { strFromU8, unzipSync } from "fflate";
import { open, press } from "./browser.js";
import { download } from "./share.js";

export const FROZEN_POST = new URL("../released/post-1.json", import.meta.url).pathname;

export async function openWrite(options) {
  const page = await open("index.html#mode=write", options);
  await page.locator(".draft .cm-editor").waitFor();
  return page;
}

export async function pasteDraft(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator(".draft .cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

export const openPostFile = (page, file) => page.locator(".draft input[type=file]").setInputFiles(file);

/** The whole text, which the editor shows only a part of. */
export const draftOf = async (page) => `${(await download(page, "Save as .md")).bytes}`;

export async function publishTo(page, platform) {
  await page.getByLabel("Platform").selectOption(platform);
  await press(page, "Publish");
  await page.locator(".publish").waitFor();
}

/** Each file of the ZIP for a platform, and its Markdown as text. */
export async function zipFor(page, platform) {
  await publishTo(page, platform);
  const files = unzipSync((await download(page, "Download the ZIP")).bytes);
  return { files, markdown: strFromU8(files["post.md"] ?? files["index.md"]) };
}
