// A problem package as a ZIP, with its files at the top, where DOMjudge looks for them.

import { strToU8, zipSync } from "fflate";
import { packageFiles } from "../engine/tools/teaching.js";

/** @param {Parameters<typeof packageFiles>[0]} options */
export async function zipPackage(options) {
  const files = await packageFiles(options);
  return Uint8Array.from(zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)]))));
}
