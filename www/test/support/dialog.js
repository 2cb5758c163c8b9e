// The Embed dialog, used as a person would.

import { readFileSync } from "node:fs";

/** Waits until what is shown is what the options say. */
export const made = (page) => page.locator(".embed-made:not([inert]) .actions").waitFor();

export async function download(page) {
  await made(page);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /^Download/ }).click(),
  ]);
  const path = `${await file.path()}-${file.suggestedFilename()}`;
  await file.saveAs(path);
  return { path, name: file.suggestedFilename(), bytes: readFileSync(path) };
}

export async function snippet(page, label = "Code to paste") {
  await made(page);
  return page.getByLabel(label).inputValue();
}

/** On this computer, a snippet otherwise has the script inside it. */
export const loadFromSite = (page) => page.getByLabel("Where the script is").selectOption("site");
