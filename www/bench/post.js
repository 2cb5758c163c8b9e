// Exporting a post of six figures.

import { launchChromium } from "../build/chromium.js";
import { serve } from "../build/test-server.js";
import { TEN_BY_TEN } from "./boards.js";
import { duration } from "./measure.js";

/** @param {import("./measure.js").Report} report */
export async function post(report) {
  const [chromium, site] = [await launchChromium(), await serve()];
  const page = await chromium.newPage({ locale: "en-US" });
  /** @type {(name: string | RegExp) => Promise<void>} */
  const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
  /** @param {string} platform */
  async function exportFor(platform) {
    await press(platform);
    const start = performance.now();
    await Promise.all([page.waitForEvent("download", { timeout: 0 }), press("Download the ZIP")]);
    return performance.now() - start;
  }

  await page.goto(`${site.url}#${new URLSearchParams({ board: TEN_BY_TEN, step: "2" })}`);
  for (const name of ["Share", "Add to post", /^My post/, "Start a post from this board"]) await press(name);
  await page.getByText("Added 4 figures.").waitFor();
  for (const name of ["Close", "Search", "Add to post", "My post (6)"]) await press(name);
  const [gif, svg] = [await exportFor("velog"), await exportFor("GitHub")];
  report(
    "a post of six figures, three of them GIFs",
    `${duration(gif)}; as SVG, ${duration(svg)}`,
    "10 s",
    gif < 10_000,
  );
  await chromium.close();
  site.close();
}
