// Starts the machine's own Chromium, for the tests and the benchmark.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const ON_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** @param {string[]} names */
export const onPath = (names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export function launchChromium() {
  const executablePath = process.env.CHROMIUM_PATH ?? onPath(NAMES) ?? [ON_MAC].find(existsSync);
  if (!executablePath)
    throw new Error("No Chromium found. Install it, or set CHROMIUM_PATH to its full path.");
  return chromium.launch({ executablePath, args: ["--disable-quic", "--disable-gpu"] });
}
