// Judging a right program: in the page, on the command line, and with one process for each board.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { launchChromium } from "../build/chromium.js";
import { root, run } from "../build/shell.js";
import { serve } from "../build/test-server.js";
import { stepsWrongMarbleBack } from "./class.js";
import { duration, median } from "./measure.js";

const built = mkdtempSync(join(tmpdir(), "marble-"));
const marbleEscape = join(root, "target/release/marble-escape");
const PROGRAMS = {
  Python: join(root, "www/tutorial/solutions/bfs/solution.py"),
  JavaScript: join(root, "www/test/programs/lines.cjs"),
  Java: join(root, "www/tutorial/solutions/bfs/Main.java"),
  "C++": join(root, "www/tutorial/solutions/bfs/solution.cpp"),
  "C++ with `bits/stdc++.h`": join(root, "www/test/programs/queue.cpp"),
};

/** @param {string[]} words after `check` */
function check(...words) {
  const started = performance.now();
  const { boards, verdict } = JSON.parse(`${spawnSync(marbleEscape, ["check", "--json", ...words]).stdout}`);
  if (verdict !== "accepted") throw new Error(`${words}: ${verdict}`);
  const ms = performance.now() - started;
  return { ms, perSecond: (boards / ms) * 1000 };
}

/** @param {import("./measure.js").Report} report */
export async function judge(report) {
  run("cargo", ["build", "--quiet", "--release", "--locked"]);
  run("javac", ["-d", built, PROGRAMS.Java]);
  // A version manager's wrapper would slow every start, and flatter us.
  const python = run("python3", ["-c", "import sys; print(sys.executable)"], { stdio: "pipe" }).trim();
  const commands = {
    Python: [python, PROGRAMS.Python],
    JavaScript: [process.execPath, PROGRAMS.JavaScript],
    Java: ["java", "-cp", built, "Main"],
  };
  /** @type {Map<string, number>} */
  const baselines = new Map();
  /** @type {(name: string, perSecond: number) => [string, number]} */
  const against = (name, perSecond) => {
    const baseline = baselines.get(name) ?? Number.NaN;
    return [
      `${(perSecond / baseline).toFixed(1)}× the ${baseline.toFixed(0)} boards a second of one process each`,
      perSecond / baseline,
    ];
  };

  for (const name of /** @type {const} */ (["Python", "JavaScript", "Java"])) {
    baselines.set(name, check("--random", "100", "--", ...commands[name]).perSecond);
    const rounds = [0, 1, 2].map(() => check(PROGRAMS[name]));
    const [words, ratio] = against(name, median(rounds.map(({ perSecond }) => perSecond)));
    report(
      `\`check\`, ${name}`,
      `${duration(median(rounds.map(({ ms }) => ms)))}, ${words}`,
      "20×",
      ratio >= 20,
    );
  }

  const [chromium, site] = [await launchChromium(), await serve()];
  let longest = 0;
  for (const [name, path] of Object.entries(PROGRAMS).filter(([name]) => name !== "Java")) {
    const page = await chromium.newPage();
    await page.goto(`${site.url}#mode=judge`);
    await page.locator(".cm-editor").waitFor();
    await page.locator("input[name=source]").setInputFiles(path);
    await page.locator("[data-verdict=accepted]").waitFor({ timeout: 120_000 });
    const rounds = [];
    for (let round = 0; round < 3; round++) {
      // The page doesn't compile the same source twice.
      await page.locator(".cm-content").press("ControlOrMeta+End");
      await page.keyboard.press("Enter");
      // As long as a quick edit.
      await page.waitForTimeout(3000);
      rounds.push(await page.evaluate(judgeAgain));
    }
    longest = Math.max(longest, ...rounds.map((round) => round.longest));
    const ms = median(rounds.map((round) => round.ms));
    const [words, ratio] = against(name, (rounds[0].boards / ms) * 1000);
    if (baselines.has(name))
      report(
        `judging ${name} in the page`,
        `${duration(ms)}, ${words}`,
        "3 s, 50×",
        ms <= 3000 && ratio >= 50,
      );
    else report(`judging ${name} in the page, compiling included`, duration(ms), "8 s", ms <= 8000);
    if (name === "Python" || name === "C++") {
      const wait = await timeToFaultLine(page, path);
      const most = name === "C++" ? 6 : 3;
      report(`from Judge to the explanation, ${name}`, duration(wait), `${most} s`, wait <= most * 1000);
    }
    await page.close();
  }
  report(
    "longest task on the page while judging",
    longest ? duration(longest) : "under 50 ms",
    "50 ms",
    longest <= 50,
  );
  await chromium.close();
  site.close();
}

/** @type {(page: import("playwright-core").Page, path: string) => Promise<number>} With the wrong marble stepped back. */
async function timeToFaultLine(page, path) {
  const buffer = Buffer.from(stepsWrongMarbleBack(readFileSync(path, "utf8")));
  await page.waitForTimeout(3000);
  const started = performance.now();
  await page
    .locator("input[name=source]")
    .setInputFiles({ name: basename(path), mimeType: "text/plain", buffer });
  await page.locator('.report[data-fault-line]:not([data-fault-line=""])').waitFor({ timeout: 120_000 });
  return performance.now() - started;
}

/** Runs in the page. The browser tells only of tasks of 50 ms or more. */
async function judgeAgain() {
  const root = /** @type {HTMLElement} */ (document.querySelector(".report"));
  let longest = 0;
  const observer = new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  });
  observer.observe({ type: "longtask" });
  const started = performance.now();
  document.getElementById("run")?.click();
  while (root.dataset.state === "running") await new Promise((resolve) => setTimeout(resolve, 20));
  observer.disconnect();
  if (root.dataset.verdict !== "accepted") throw new Error(`${root.textContent}`);
  return {
    ms: performance.now() - started,
    longest,
    boards: Number(root.textContent?.match(/All (\d+)/)?.[1]),
  };
}
