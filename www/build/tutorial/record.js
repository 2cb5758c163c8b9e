// Makes the tutorial's recordings in the built site, as an author would. It needs Chromium and a JDK.
// Run it after a change to a solution or to a stage, and then build again.

import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../chromium.js";
import { run } from "../shell.js";
import { serve } from "../test-server.js";
import { RECORDINGS } from "./post.js";
import { FILES, programAt } from "./programs.js";
import { inputOf, STAGES } from "./stages.js";

/** @import { Locator, Page } from "playwright-core" */
/** @import { Language } from "./programs.js" */
/** @import { Scene } from "./stages.js" */

/** Red's row and column, and then blue's. */
const PYTHON = { marbles: ["ry", "rx", "by", "bx"], rolling: ["y", "x", "by", "bx"] };
const OTHERS = {
  marbles: ["red.y", "red.x", "blue.y", "blue.x"],
  rolling: ["marble.y", "marble.x", "blue.y", "blue.x"],
};
/** These never change, or are shown as the board. */
const CLUTTER = /^(n|m|board|dy|dx|args|start|in)$/;

/** @type {(page: Page | Locator, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, stage: string, language: Language) => Promise<void>} It leaves a stepper open. */
async function runInPage(page, stage, language) {
  const source = programAt(stage, language);
  await page.locator(".cm-content").fill(source);
  await page.click(".trial > summary");
  await page.fill(".trial textarea", inputOf(stage));
  if (language !== "java") {
    await press(page, "Run");
    return press(page, "Step through it");
  }
  const folder = mkdtempSync(join(tmpdir(), "marble-"));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Get Check.java for this board"),
  ]);
  await download.saveAs(join(folder, "Check.java"));
  writeFileSync(join(folder, FILES.java), source);
  const output = run("java", ["Check.java", FILES.java], { cwd: folder, stdio: "pipe" });
  // A long link is written to a file.
  const text = output.includes("report=")
    ? output
    : readFileSync(join(folder, "marble-escape-report.html"), "utf8");
  await page.goto(`${text.match(/http[^\s"]+/g)?.pop()}`);
}

/** @param {HTMLElement} stepper Runs in the page. */
async function lineOfEachStep(stepper) {
  const slider = /** @type {HTMLInputElement} */ (stepper.querySelector("input[type=range]"));
  const lines = [];
  for (let step = 0; step <= Number(slider.max); step++) {
    slider.value = `${step}`;
    slider.dispatchEvent(new Event("input"));
    await Promise.resolve();
    lines.push(Number(stepper.dataset.line));
  }
  return lines;
}

/** @type {(page: Page, source: string, scene: Scene, language: Language) => Promise<string>} */
async function excerpt(page, source, { from, to, isLast, follows }, language) {
  const stepper = page.locator(".stepper");
  if (follows) {
    await stepper.locator(".chooser summary").click();
    const names = (language === "python" ? PYTHON : OTHERS)[follows];
    for (const [index, name] of names.entries())
      await stepper.locator(".chooser select").nth(index).selectOption(name);
    await press(stepper, "Use these");
    await page.waitForTimeout(300);
  }
  const texts = (await stepper.evaluate(lineOfEachStep)).map((line) => source.split("\n")[line - 1]);
  const first = texts[isLast ? "findLastIndex" : "findIndex"]((text) => from.test(text));
  const last = texts.findIndex((text, step) => step > first && to.test(text));
  if (first < 0 || last < 0) throw new Error(`No steps go from ${from} to ${to}.`);

  await stepper.locator(".publishing summary").click();
  await stepper.locator("input[type=range]").fill(`${last}`);
  await press(stepper, "End at this step");
  await stepper.locator("input[type=range]").fill(`${first}`);
  await press(stepper, "Start at this step");
  for (const box of await stepper.getByRole("checkbox").all()) await box.check();
  for (const box of await stepper.getByRole("checkbox", { name: CLUTTER }).all()) await box.uncheck();
  await press(stepper, "Share…");
  const link = await page.locator("dialog textarea").first().inputValue();
  return `${new URLSearchParams(new URL(link).hash.slice(1)).get("recording")}`;
}

/** By language and by stage. */
export async function record() {
  const browser = await launchChromium();
  const site = await serve();
  /** @type {Record<string, Record<string, string>>} */
  const recordings = {};
  try {
    for (const language of /** @type {Language[]} */ (Object.keys(FILES))) {
      // One context keeps the runtimes for all of a language's stages.
      const context = await browser.newContext({ locale: "en-US" });
      context.setDefaultTimeout(30_000);
      recordings[language] = {};
      for (const [stage, { scene }] of Object.entries(STAGES)) {
        if (!scene) continue;
        const page = await context.newPage();
        await page.goto(`${site.url}index.html#mode=judge`);
        await runInPage(page, stage, language);
        recordings[language][stage] = await excerpt(page, programAt(stage, language), scene, language);
        await page.close();
      }
    }
    return recordings;
  } finally {
    await browser.close();
    site.close();
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href)
  writeFileSync(RECORDINGS, `${JSON.stringify(await record(), null, 2)}\n`);
