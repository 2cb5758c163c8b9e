// The player at work, the exports and large pastes, in Chromium.

import { launchChromium } from "../build/chromium.js";
import { built } from "../build/first-load.js";
import { serve } from "../build/test-server.js";
import { TEN_BY_TEN, unsolvableBoard } from "./boards.js";
import { duration, megabytes } from "./measure.js";
import { newPages } from "./pages.js";

/** @import { Page } from "playwright-core" */
/** @import { Report } from "./measure.js" */

/** @param {Report} report */
export async function browser(report) {
  const [chromium, site] = [await launchChromium(), await serve()];
  const onNewPage = newPages(chromium, site);

  for (const [name, board, limit] of /** @type {const} */ ([
    ["10×10", TEN_BY_TEN, 4],
    ["128×128, 64 marbles", unsolvableBoard(128, 64), 8],
  ])) {
    const { ours, baseline } = await onNewPage((page) => frameTime(page, board));
    report(
      `one frame, ${name}`,
      `${duration(ours)}; a bare fill of the canvas takes ${duration(baseline)}`,
      `${limit} ms`,
      ours < limit,
    );
  }

  const { longest, bytes, seconds } = await onNewPage(endlessSearch);
  const result = `longest task ${duration(longest)}; ${megabytes(bytes)}; gives up after ${seconds.toFixed(0)} s`;
  report(
    "a search to `maxStates`, 128×128, 64 marbles",
    result,
    "50 ms, 256 MB",
    longest < 50 && bytes < 256e6,
  );

  const { gif, ms, svg } = await onNewPage((page) =>
    images(page, `${new URL(site.url).pathname}npm/index.js`),
  );
  report(
    "GIF, 10×10, 10 tilts, 480 px",
    `${Math.round(gif / 1000)} kB in ${duration(ms)}`,
    "250 kB, 1 s",
    gif < 250e3 && ms < 1000,
  );
  report("SVG of the same, with its sentences", `${(svg / 1000).toFixed(1)} kB`, "35 kB", svg < 35e3);

  for (const count of [900, 9000]) {
    const { longest, bare } = await onNewPage((page) => manyBoards(page, site.url, count));
    report(
      `pasting ${count.toLocaleString("en")} boards`,
      `longest task ${longest ? duration(longest) : "under 50 ms"}; a bare text box takes ${duration(bare)}`,
      "",
      null,
    );
  }
  await chromium.close();
  site.close();
}

/**
 * Reading a pixel back makes the browser really draw each frame.
 * @param {Page} page
 * @param {string} board
 */
async function frameTime(page, board) {
  await page.addScriptTag({ content: built("marble-escape.js") });
  return page.evaluate(async (board) => {
    const player = document.createElement("marble-escape");
    player.setAttribute("board", board);
    if (board.length > 1000) player.moves = "LDRULDRULD";
    player.style.height = "800px";
    document.body.append(player);
    await player.ready;
    const context = /** @type {CanvasRenderingContext2D} */ (
      player.shadowRoot?.querySelector("canvas")?.getContext("2d")
    );
    const time = (/** @type {(frame: number) => void} */ draw) => {
      const start = performance.now();
      for (let frame = 1; frame <= 500; frame++) {
        draw(frame);
        context.getImageData(0, 0, 1, 1);
      }
      return (performance.now() - start) / 500;
    };
    return {
      ours: time((frame) => player.seek(frame / 50)),
      baseline: time(() => context.fillRect(0, 0, 1e4, 1e4)),
    };
  }, board);
}

/**
 * The longest task after a real paste into the playground, and into a text box that does nothing.
 * @type {(page: Page, url: string, count: number) => Promise<{ longest: number, bare: number }>}
 */
async function manyBoards(page, url, count) {
  const text = `${unsolvableBoard(8, 2)}answer: -1\n\n`.repeat(count);
  await page.context().grantPermissions(["clipboard-write"]);
  /** @param {() => Promise<unknown>} done */
  const pasteAndWatch = async (done) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.locator("textarea").selectText();
    const tasks = await page.evaluateHandle(() => {
      const tasks = [0];
      new PerformanceObserver((list) =>
        tasks.push(...list.getEntries().map((task) => task.duration)),
      ).observe({ type: "longtask" });
      return tasks;
    });
    await page.keyboard.press("ControlOrMeta+v");
    await done();
    await page.waitForTimeout(500);
    return Math.max(...(await tasks.jsonValue()));
  };
  await page.setContent('<textarea wrap="off" spellcheck="false"></textarea>');
  const bare = await pasteAndWatch(async () => {});
  await page.goto(url);
  await page.locator("#player .headline").waitFor();
  return {
    bare,
    longest: await pasteAndWatch(() =>
      page.waitForFunction(
        (all) => document.querySelector("#boards p")?.textContent === all,
        `${count} boards`,
        { polling: 100 },
      ),
    ),
  };
}

/** @param {Page} page */
function endlessSearch(page) {
  return page.evaluate(
    async ([source, board]) => {
      /** @type {WebAssembly.Memory | undefined} */
      let memory;
      const { instantiate } = WebAssembly;
      Reflect.set(
        WebAssembly,
        "instantiate",
        async (/** @type {BufferSource} */ bytes, /** @type {WebAssembly.Imports} */ imports) => {
          const result = await instantiate(bytes, imports);
          memory = Object.values(result.instance.exports).find((item) => item instanceof WebAssembly.Memory);
          return result;
        },
      );
      document.head.append(Object.assign(document.createElement("script"), { text: source }));
      const player = document.createElement("marble-escape");
      player.setAttribute("board", board);
      document.body.append(player);
      while (!player.shadowRoot?.textContent?.includes("Searching")) await new Promise(requestAnimationFrame);

      // The longest wait between two of our own messages is at least the longest task.
      const start = performance.now();
      let [longest, last] = [0, start];
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
        port2.postMessage(0);
      };
      port2.postMessage(0);
      await player.ready;
      await new Promise(requestAnimationFrame);
      port1.close();
      if (!player.shadowRoot?.textContent?.includes("Gave up"))
        throw new Error("the search didn't reach maxStates");
      return { longest, bytes: memory?.buffer.byteLength ?? Number.NaN, seconds: (last - start) / 1000 };
    },
    [built("marble-escape.js"), unsolvableBoard(128, 64)],
  );
}

/** @type {(page: Page, url: string) => Promise<{ gif: number, ms: number, svg: number }>} */
function images(page, url) {
  return page.evaluate(
    async ([url, board]) => {
      /** @type {typeof import("../src/entries/package.js")} */
      const { init, toGif, toSvg } = await import(url);
      await init();
      const start = performance.now();
      const gif = await toGif(board);
      return { gif: gif.length, ms: performance.now() - start, svg: new Blob([toSvg(board)]).size };
    },
    [url, TEN_BY_TEN],
  );
}
