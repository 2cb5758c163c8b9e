// What the scripts weigh, and how soon a post shows its first board.

import { launchChromium } from "../build/chromium.js";
import { built, firstLoad, gzippedSize } from "../build/first-load.js";
import { serve } from "../build/test-server.js";
import { TEN_BY_TEN } from "./boards.js";
import { duration, median } from "./measure.js";
import { newPages } from "./pages.js";

/** @import { Page } from "playwright-core" */
/** @import { Report } from "./measure.js" */

/** The least that any player must do: lay out a little DOM, and draw a letter. */
const BARE_PLAYER = `customElements.define("marble-escape", class extends HTMLElement {
  connectedCallback() {
    const root = this.attachShadow({ mode: "open" });
    root.innerHTML = '<button style="font-family:system-ui">Play</button><input type=range><canvas></canvas>';
    root.lastChild.width = this.offsetWidth;
    root.lastChild.getContext("2d").fillText("R", 9, 9);
  }
})`;
const ROUNDS = 21;

/** @param {Report} report */
export function sizes(report) {
  for (const [work, names, target] of /** @type {[string, string[], number][]} */ ([
    ["`marble-escape.js`, gzipped", ["marble-escape.js"], 80],
    ["`marble-escape-full.js`, gzipped", ["marble-escape-full.js"], 230],
    ["the playground's first load, gzipped", firstLoad(), 200],
  ])) {
    const size = gzippedSize(...names) / 1000;
    report(work, `${size.toFixed(1)} kB`, `${target} kB`, size < target);
  }
}

/** @param {Report} report */
export async function startup(report) {
  const [chromium, site] = [await launchChromium(), await serve()];
  const onNewPage = newPages(chromium, site);
  const script = built("marble-escape.js");
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({
      bare: await onNewPage((page) => firstBoard(page, BARE_PLAYER, 1)),
      one: await onNewPage((page) => firstBoard(page, script, 1)),
      thirty: await onNewPage((page) => firstBoard(page, script, 30)),
    });
  }
  await chromium.close();
  site.close();

  const [bare, drawn] = [rounds.map(({ bare }) => bare.drawn), rounds.map(({ one }) => one.drawn)].map(
    median,
  );
  report(
    "script loaded to first painted board, CPU throttled 4×",
    `${duration(drawn)}, ${(drawn / bare).toFixed(1)}× a bare element's ${duration(bare)}`,
    "",
    null,
  );
  const [one, thirty] = [rounds.map(({ one }) => one.shown), rounds.map(({ thirty }) => thirty.shown)].map(
    median,
  );
  report(
    "the same in a post with 30 players, until its frame is done",
    `${duration(thirty)}, ${(thirty / one).toFixed(2)}× the ${duration(one)} of a post with one`,
    "1.3×",
    thirty <= 1.3 * one,
  );
}

/**
 * From just before the script is compiled until the first canvas holds the solved board, and until
 * the browser has finished the frame that shows it. Other players could hold up the second.
 * @type {(page: Page, script: string, count: number) => Promise<{ drawn: number, shown: number }>}
 */
async function firstBoard(page, script, count) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page.evaluate(
    async ({ script, board, count }) => {
      const markup = `<marble-escape board="${board}" style="display:block;height:520px"></marble-escape>`;
      document.body.insertAdjacentHTML("beforeend", `${markup}<p>More of the post.</p>`.repeat(count));
      const [player] = document.querySelectorAll("marble-escape");
      // A message comes straight after the frame. A timer could wait for the next player to be built.
      const { port1, port2 } = new MessageChannel();
      const frameDone = () =>
        new Promise((resolve) => {
          port1.onmessage = resolve;
          requestAnimationFrame(() => port2.postMessage(0));
        });
      await frameDone();
      const start = performance.now();
      document.head.append(Object.assign(document.createElement("script"), { text: script }));
      await player.ready;
      if (!player.shadowRoot?.querySelector("canvas")?.width) throw new Error("nothing was painted");
      const drawn = performance.now() - start;
      await frameDone();
      return { drawn, shown: performance.now() - start };
    },
    { script, board: TEN_BY_TEN, count },
  );
}
