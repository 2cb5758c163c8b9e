// The script on other people's pages.

import assert from "node:assert/strict";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../build/shell.js";
import { assertAccessible } from "./support/axe.js";
import { SMALL, SMALL_CODE } from "./support/boards.js";
import { canvasPixels, eventually, frames, open, openPost, ready, says, site } from "./support/browser.js";
import { marbleCells } from "./support/pixels.js";
import { AT_START, onPlayer, player, spyOnWasm } from "./support/player.js";

test("it loads from another origin with one request, and can be loaded twice", async () => {
  const page = await openPost(`${player()}<script src="${site.url}marble-escape.js" defer></script>`, {
    before: spyOnWasm,
  });
  assert.deepEqual(marbleCells(await canvasPixels(page), 6), AT_START);
  const requests = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.name),
  );
  assert.deepEqual(
    [...new Set(requests.filter((name) => !name.endsWith("favicon.ico")))],
    [`${site.url}marble-escape.js`],
  );
  assert.equal(await page.evaluate(() => window.memories.length), 1);
  await onPlayer(page, (player) => player.seek(1));
  assert.equal(
    await page.locator("marble-escape a").getAttribute("href"),
    `${site.url}index.html#board=${SMALL_CODE}&step=1`,
  );
});

test("it works from file://", async () => {
  const post = join(mkdtempSync(join(tmpdir(), "marble-")), "post.html");
  writeFileSync(
    post,
    `<script src="${pathToFileURL(join(root, "dist/marble-escape.js"))}"></script><marble-escape>\n${SMALL}</marble-escape>`,
  );
  await says(await open(pathToFileURL(post).href), ".headline strong", "Solved in 2 tilts");
});

test("50 players share one instance, and those off screen don't animate", async () => {
  const page = await openPost(player('autoplay loop speed="4" style="height:520px"').repeat(50), {
    before: spyOnWasm,
  });
  await frames(page, 5);
  await page.evaluate(() => {
    window.painted = new Set();
    const all = [...document.querySelectorAll("marble-escape")];
    CanvasRenderingContext2D.prototype.clearRect = function () {
      window.painted.add(all.indexOf(this.canvas.getRootNode().host));
    };
  });
  const painted = () => page.evaluate(() => [...window.painted].sort());
  await eventually(painted, [0, 1]);
  await frames(page, 30);
  assert.deepEqual([await painted(), await page.evaluate(() => window.memories.length)], [[0, 1], 1]);
  await page.evaluate(() => scrollTo(0, 1e6));
  await eventually(async () => (await painted()).includes(49), true);
});

test("it paints when a closed <details> is opened", async () => {
  const page = await openPost(
    `<details><summary>Show</summary>${player()}</details><div hidden>${player()}</div>`,
  );
  await page.click("summary");
  await page
    .locator("div[hidden]")
    .first()
    .evaluate((box) => box.removeAttribute("hidden"));
  await frames(page);
  for (const selector of ["details canvas", "body > div canvas"])
    assert.deepEqual(marbleCells(await canvasPixels(page, selector), 6), AT_START);
});

test("removed and added 1,000 times, it leaks nothing", async () => {
  const page = await openPost(player('style="width:200px;height:200px"'), { before: spyOnWasm });
  const session = await page.context().newCDPSession(page);
  const afterCycles = async (count) => {
    // Read before any collection, which would free forgotten handles and hide the leak.
    const bytes = await onPlayer(
      page,
      async (player, count) => {
        for (let i = 0; i < count; i++) {
          player.remove();
          document.body.append(player);
          await player.ready;
        }
        return window.memories[0].buffer.byteLength;
      },
      count,
    );
    await frames(page);
    for (let i = 0; i < 2; i++) await session.send("HeapProfiler.collectGarbage");
    return { bytes, ...(await session.send("Memory.getDOMCounters")) };
  };
  const [before, after] = [await afterCycles(20), await afterCycles(1000)];
  assert.equal(after.bytes, before.bytes);
  assert.ok(
    after.nodes < before.nodes + 200 && after.jsEventListeners < before.jsEventListeners + 50,
    JSON.stringify([before, after]),
  );
  assert.deepEqual(marbleCells(await canvasPixels(page), 6), AT_START);
});

test("it can be imported where there is no DOM", async () => {
  await import("marble-escape/element");
  await import("marble-escape/marble-escape.js");
  assert.equal(globalThis.customElements, undefined);
});

test("the host's CSS doesn't reach it", async () => {
  const hostile = `<style>* { color: lime !important; font: italic 40px/3 serif !important; letter-spacing: 9px !important;
    text-transform: uppercase !important; direction: rtl; white-space: nowrap; text-shadow: 2px 2px red; text-indent: 30px }
    button, canvas, p, input { display: none !important }</style>`;
  const shots = [];
  for (const style of ["", hostile]) {
    const page = await openPost(style + player());
    // A player finds its height in the frames after it is ready.
    await frames(page);
    shots.push(await page.locator("marble-escape").screenshot());
  }
  assert.ok(shots[0].equals(shots[1]));
});

test("it changes nothing outside itself, and takes keys only when focused", async () => {
  const page = await open(site.host(`${player()}<p style="height:3000px">`));
  const outside = () =>
    page.evaluate(() => [Object.keys(window), document.adoptedStyleSheets.length, document.body.outerHTML]);
  const before = await outside();
  await page.addScriptTag({ url: `${site.url}marble-escape.js` });
  await ready(page);
  assert.deepEqual(await outside(), before);
  await page.keyboard.press("End");
  await eventually(() => page.evaluate(() => scrollY > 2000), true);
  assert.equal(await onPlayer(page, (player) => player.step), 0);
  await onPlayer(page, (player) => player.focus());
  await page.keyboard.press("End");
  assert.equal(await onPlayer(page, (player) => player.step), 2);
});

test("collapsed newlines are fine, and a bad player spoils only itself", async () => {
  const flat = SMALL.replaceAll("\n", " ");
  const page = await openPost(
    `<marble-escape board="#### #R<img># ####"></marble-escape><marble-escape board="${flat}"></marble-escape>
     <marble-escape>${flat}</marble-escape>${player('mode="search"')}${player('speed="fast"')}`,
    {
      before: () =>
        addEventListener("boarderror", ({ detail }) =>
          Object.assign(window, { codes: [...(window.codes ?? []), detail.code] }),
        ),
    },
  );
  assert.deepEqual(await page.locator(".headline strong").allTextContents(), [
    "Solved in 2 tilts",
    "Solved in 2 tilts",
  ]);
  const [board, mode, speed] = await page.getByRole("alert").allTextContents();
  assert.match(board, /^Line 1, column \d+/);
  assert.match(mode, /needs marble-escape-full\.js/);
  assert.match(speed, /speed must be .* not "fast"/);
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(
    (await page.evaluate(() => window.codes)).filter((code) => code === "bad-attribute").length,
    2,
  );
});

test("it passes a strict content security policy, and explains itself where wasm is forbidden", async () => {
  const policy = (extra) => ({
    "content-security-policy": `default-src 'none'; img-src 'self'; require-trusted-types-for 'script'; script-src ${site.url} ${extra}`,
  });
  const before = () => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
  };
  const page = await openPost(player(), { headers: policy("'wasm-unsafe-eval'"), before });
  assert.deepEqual(marbleCells(await canvasPixels(page), 6), AT_START);
  assert.deepEqual(
    [await page.evaluate(() => window.violations), await onPlayer(page, (player) => player.offsetHeight)],
    [[], 397],
  );

  const forbidden = await openPost(`<marble-escape>${SMALL}</marble-escape>`, { headers: policy("") });
  await says(forbidden, ".failure", /doesn't allow WebAssembly.*#R\.\.B#.*Open in the playground/s);
});

test("embed.html fits any frame, under a sandbox", async () => {
  const sizes = [
    [800, 600],
    [320, 480],
    [700, 200],
    [180, 180],
  ];
  const source = `${site.url}embed.html?board=${SMALL_CODE}#step=1&caption-1=Hello`;
  const page = await open(
    site.host(
      sizes
        .map(
          ([width, height]) =>
            `<iframe sandbox="allow-scripts" src="${source}" width=${width} height=${height}></iframe>`,
        )
        .join(""),
    ),
    { viewport: { width: 1400, height: 1200 } },
  );
  assert.equal(page.frames().length, sizes.length + 1);
  for (const frame of page.frames().slice(1)) {
    await says(frame, ".sentence", "Hello");
    await eventually(async () => marbleCells(await canvasPixels(frame), 6).red, [2, 1]);
    assert.ok(
      await frame
        .locator(".frame")
        .evaluate(
          (box) =>
            box.offsetHeight === innerHeight &&
            box.scrollHeight <= innerHeight &&
            box.scrollWidth <= innerWidth,
        ),
    );
  }
  const alone = await open(source);
  await ready(alone);
  await assertAccessible(alone);
});
