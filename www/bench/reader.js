// How soon a post's reader sees a figure, beside lichess's pgn-viewer with a game of as many moves.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { launchChromium } from "../build/chromium.js";
import { root, run } from "../build/shell.js";
import { serve } from "../build/test-server.js";
import { TEN_BY_TEN } from "./boards.js";
import { api } from "./engine.js";
import { duration, median } from "./measure.js";
import { newPages } from "./pages.js";

const FOLDER = join(root, "target/reader");
const GAME = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7";
const ROUNDS = 15;

/** `shown` is called once a figure is in the page, and notes when the frame that has it is done. */
const WATCHER = `<script>
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (shift += entry.value)))
    .observe({ type: "layout-shift" });
  window.time = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - performance.getEntriesByType("navigation")[0].responseEnd);
    window.shown = () => requestAnimationFrame(() => port2.postMessage(0));
  });
</script>`;

/** Writes each post into the folder, under its name. */
async function writePosts() {
  run("npm", ["install", "--silent", "--no-save", "--prefix", FOLDER, "@lichess-org/pgn-viewer@2.5.9"]);
  const theirs = "./node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer";
  const { markdown, files } = await api.renderMarkdown(`\`\`\`marble\n${TEN_BY_TEN}\n\`\`\``, {
    platform: "static",
  });
  const posts = {
    blank: "",
    picture: markdown.replace("<img ", '<img onload="shown()" '),
    player: `<marble-escape board="${TEN_BY_TEN}"></marble-escape><script src="small.js" defer></script>
      <script type="module">document.querySelector("marble-escape").ready.then(shown)</script>`,
    lichess: `<link rel="stylesheet" href="${theirs}.css"><div id="game"></div><script type="module">
      import viewer from "${theirs}.min.js"; viewer(game, { pgn: "${GAME}" }); shown();</script>`,
  };
  const pages = Object.entries(posts).map(([name, body]) => [
    `${name}.html`,
    `<!doctype html>${WATCHER}<body style="width:360px">${body}<p>More of the post.</p>`,
  ]);
  const small = ["small.js", readFileSync(join(root, "dist/marble-escape.js"))];
  for (const [path, content] of [...pages, ...Object.entries(files), small]) {
    mkdirSync(dirname(join(FOLDER, `${path}`)), { recursive: true });
    writeFileSync(join(FOLDER, `${path}`), content);
  }
}

/** @type {(page: import("playwright-core").Page, url: string) => Promise<{ time: number, shift: number }>} */
async function read(page, url) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  const time = await page.evaluate("time");
  await page.locator("canvas, cg-board").first().waitFor();
  await page.waitForTimeout(100);
  return { time: Number(time), shift: Number(await page.evaluate("shift")) };
}

/** @param {import("./measure.js").Report} report */
export async function reader(report) {
  await writePosts();
  const chromium = await launchChromium();
  const site = await serve(FOLDER);
  const onNewPage = newPages(chromium, { host: () => `${site.url}blank.html` });
  /** @type {Record<string, { time: number, shift: number }[]>} */
  const results = { picture: [], player: [], lichess: [] };
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, all] of Object.entries(results))
      all.push(await onNewPage((page) => read(page, `${site.url}${name}.html`)));
  await chromium.close();
  site.close();

  const [picture, player, lichess] = Object.values(results).map((all) => median(all.map(({ time }) => time)));
  /** @param {number} time */
  const versus = (time) =>
    `${duration(time)}, ${(time / lichess).toFixed(2)}× pgn-viewer's ${duration(lichess)}`;
  report(
    "a post's HTML has arrived, to its figure's picture, CPU throttled 4×",
    versus(picture),
    "0.5×",
    picture < lichess / 2,
  );
  report("the same, to a working player of the small script", versus(player), "1×", player <= lichess);
  const shift = Math.max(...results.picture.map(({ shift }) => shift));
  report("layout shift as the player takes over", `${shift}`, "0", shift === 0);
}
