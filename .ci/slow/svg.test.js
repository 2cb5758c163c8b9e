// An SVG's own animation against the canvas painter, frame by frame, in each browser engine.

import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { bundle } from "../../www/build/bundle.js";
import { serve } from "../../www/build/test-server.js";
import { engineFolder } from "../../www/build/wasm.js";
import { TRAP } from "../../www/test/support/boards.js";
import { ENGINES } from "../support/engines.js";

const SIZE = 384;
const folder = mkdtempSync(join(tmpdir(), "marble-"));
await bundle(engineFolder("tools"), {
  stdin: {
    contents: 'export * from "./images.js"; export { init } from "./start.js";',
    resolveDir: new URL("../../www/src/engine", import.meta.url).pathname,
  },
  outfile: join(folder, "engine.js"),
  format: "esm",
});
const box = (left) => `style="position:absolute;top:0;left:${left}px;line-height:0"`;
writeFileSync(
  join(folder, "index.html"),
  `<!doctype html><div ${box(0)}></div><canvas ${box(SIZE)}></canvas>`,
);
const site = await serve(folder);
after(site.close);

/** Shows an image both ways, and gives the seconds that each of its beats lasts, after the first rest. */
async function load(request) {
  const engine = await import(new URL("engine.js", location.href));
  await engine.init();
  window.image = engine.drawImageAtOnce(request);
  document.querySelector("div").innerHTML = window.image.svg();
  const [width, height] = window.image.prepare(1);
  Object.assign(document.querySelector("canvas"), { width, height });
  document.querySelector("svg").pauseAnimations();
  return [window.image.info().rests[0], ...window.image.info().beats.map((beat) => beat.seconds)];
}

async function seek({ seconds, time }) {
  const pen = document.querySelector("canvas").getContext("2d");
  window.image.paintBackdrop(pen, 0, 1e6);
  window.image.paintScenery(pen, time);
  window.image.paintMarbles(pen, time);
  document.querySelector("svg").setCurrentTime(seconds);
  for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
}

/** The largest difference in mean colour between the two, over squares of 12 pixels. Smaller ones see how text is smoothed. */
function difference(screenshot) {
  const { width, data } = PNG.sync.read(screenshot);
  const sums = new Map();
  for (let i = 0; i < SIZE * SIZE; i++) {
    const [x, y] = [i % SIZE, Math.floor(i / SIZE)];
    for (let channel = 0; channel < 3; channel++) {
      const [key, at] = [
        (Math.floor(y / 12) * 100 + Math.floor(x / 12)) * 3 + channel,
        (y * width + x) * 4 + channel,
      ];
      sums.set(key, (sums.get(key) ?? 0) + data[at] - data[at + SIZE * 4]);
    }
  }
  return Math.max(...[...sums.values()].map(Math.abs)) / 144;
}
/** To keep an SVG small, a rolling marble may be 0.06 of a cell from its true place: here, three pixels. */
const ALIKE = 50;

const FIGURES = {
  "the moves": [TRAP, {}],
  "an author's marks, on the text skin": [
    TRAP,
    { to: "2", skin: "text", marks: '[{"ring":[4,4],"step":1}]' },
  ],
  "a loss, cell by cell": ["me1-3x7-O1R1B", { mode: "cells" }],
  "a search that jumps to positions with more marbles": [
    "me1-5x6-OR2-4-w2R",
    { mode: "search", from: "5", to: "10" },
  ],
};

for (const [name, start] of Object.entries(ENGINES)) {
  test(`in ${name}, an SVG shows what the canvas does`, { timeout: 300000 }, async (context) => {
    const browser = await start(context);
    await browser.visit(site.url);
    let worst = 0;
    for (const [figure, [board, options]] of Object.entries(FIGURES)) {
      const [rest, ...beats] = await browser.run(load, {
        boards: [board],
        options: { ...options, size: `${SIZE}` },
      });
      const moments = [{ seconds: rest / 2, time: 0 }];
      for (const [i, seconds] of beats.entries()) {
        const begins = beats.slice(0, i).reduce((sum, earlier) => sum + earlier, rest);
        for (const part of i % 2 ? [0.5] : [0.05, 0.4, 0.65])
          moments.push({ seconds: begins + part * seconds, time: i + part });
      }
      for (const moment of moments) {
        await browser.run(seek, moment);
        const found = difference(await browser.screenshot());
        worst = Math.max(worst, found);
        assert.ok(found < ALIKE, `${figure} at ${moment.time}: ${found}`);
      }
      await browser.run(seek, { seconds: moments[0].seconds, time: 2 });
      assert.ok(difference(await browser.screenshot()) > ALIKE, `${figure}: two steps can be told apart`);
    }
    context.diagnostic(`the largest difference is ${worst.toFixed(1)} of 255`);
  });
}
