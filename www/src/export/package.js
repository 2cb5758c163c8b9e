// A problem package as a ZIP, with its files at the top, where DOMjudge looks for them.

import { strToU8, zipSync } from "fflate";
import { packageFiles } from "../engine/teaching.js";

/** @param {Parameters<typeof packageFiles>[0]} order */
export async function zipPackage(order) {
  const files = await packageFiles(order);
  return Uint8Array.from(zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)]))));
}
