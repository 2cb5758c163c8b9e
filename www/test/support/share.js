// Share's image and embed, used as a person would.

import { readFileSync } from "node:fs";
import { clipboard, eventually, press } from "./browser.js";

/** Presses a button that saves a file, and gives that file. */
export async function download(page, button = /^Download/) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).first().click(),
  ]);
  const path = `${await file.path()}-${file.suggestedFilename()}`;
  await file.saveAs(path);
  return { path, name: file.suggestedFilename(), bytes: readFileSync(path) };
}

/** Presses a button that copies, and gives what it copied. */
export async function copied(page, label) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, label);
  await eventually(() => clipboard(page), /./);
  return clipboard(page);
}

export const snippet = (page) => copied(page, "Copy HTML");

export const altText = (page) => page.locator(".preview img").getAttribute("alt");

/** Only a public playground is linked to, so this serves the site under a public name. */
export async function goPublic(page, hash) {
  await page.context().route("https://example.com/**", (route) => {
    const name = new URL(route.request().url()).pathname;
    return route.fulfill({ path: new URL(`../../../dist${name}`, import.meta.url).pathname });
  });
  await page.goto(`https://example.com/index.html#${hash}`);
  await page.locator(".started").waitFor();
  return page;
}
