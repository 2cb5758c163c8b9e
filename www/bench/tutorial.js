// The tutorial on a slow phone: how soon its first figure shows, and whether scrolling stays smooth.

import { launchChromium } from "../build/chromium.js";
import { serve } from "../build/test-server.js";
import { duration, median } from "./measure.js";

const ROUNDS = 5;
const PHONE = { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true };

/** Runs in the page, before its own scripts. It notes when the frame with the first picture is done. */
function watchFirstPicture() {
  const shown = new Promise((resolve) => {
    /** @param {Event} event */
    function onLoad({ target }) {
      if (target instanceof Element && target.matches("marble-escape > img"))
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }
    document.addEventListener("load", onLoad, { capture: true });
  });
  Object.assign(window, { shown });
}

/** Runs in the page. The browser tells only of tasks of 50 ms or more. */
async function longestTaskOfScrolling() {
  let longest = 0;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
    scrollBy(0, 100);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return longest;
}

/** @param {import("./measure.js").Report} report */
export async function tutorial(report) {
  const chromium = await launchChromium();
  const site = await serve();
  const times = [];
  let longest = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    const page = await chromium.newPage(PHONE);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(watchFirstPicture);
    await page.goto(`${site.url}tutorial.html`);
    times.push(Number(await page.evaluate("shown")));
    await page.locator("canvas").first().waitFor();
    if (round === ROUNDS) longest = await page.evaluate(longestTaskOfScrolling);
    await page.close();
  }
  await chromium.close();
  site.close();

  const time = median(times);
  report("the tutorial's first figure, CPU throttled 4×", duration(time), "1 s", time <= 1000);
  report(
    "longest task while scrolling through it",
    longest ? duration(longest) : "under 50 ms",
    "100 ms",
    longest <= 100,
  );
}
