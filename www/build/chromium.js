// Finds and starts Chromium, for the tests and the benchmark.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { start, startTool } from "./shell.js";

/** The shell opens a page in a third of the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
/** The whole browser would otherwise prepare these for every page, which nearly doubles its work. */
const UNUSED_FEATURES =
  "SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,PaintHolding,HttpsUpgrades,Translate";
const ON_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** @param {string[]} names */
export const onPath = (names) =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const findChromium = () =>
  process.env.CHROMIUM_PATH ?? onPath(NAMES) ?? [ON_MAC, chromium.executablePath()].find(existsSync);

/** Gets Playwright's build, or else Debian's, unless there is a Chromium already. */
export async function installChromium() {
  if (findChromium()) return;
  console.error("No Chromium was found, so one is being installed.");
  await startTool("playwright-core/cli.js", ["install", "--no-shell", "chromium"]).catch((error) => {
    if (!onPath(["apt-get"])) throw error;
    const script = "apt-get update -qq && apt-get install -y -qq chromium-headless-shell fonts-noto-cjk";
    return process.getuid?.() === 0 ? start("sh", ["-c", script]) : start("sudo", ["sh", "-c", script]);
  });
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("No Chromium found. Install it, or set CHROMIUM_PATH to its full path.");
  // Unlike the browser, the shell would crash when WebAssembly reads outside its memory.
  const checks = executablePath.includes("headless-shell") ? ["--js-flags=--wasm-enforce-bounds-checks"] : [];
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--disable-gpu", `--disable-features=${UNUSED_FEATURES}`, ...checks],
  });
}
