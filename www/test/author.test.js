// What an author adds to a figure: on the element, in links, in images and on the command line.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { init, toSvg } from "marble-escape";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { NINETY_FIVE, TRAP } from "./support/boards.js";
import {
  canvasPixels,
  eventually,
  hash,
  open,
  openPlayground,
  openPost,
  PHONE,
  press,
  ready,
  says,
  share,
  site,
} from "./support/browser.js";
import { inBrowser } from "./support/package.js";
import { blob, boardIn } from "./support/pixels.js";
import { download, snippet } from "./support/share.js";
import { pointsIn, touchDrag } from "./support/touch.js";

await init();
const command = new URL("../../target/debug/marble-escape", import.meta.url).pathname;
const FULL = { script: "marble-escape-full.js" };
const isMark = (r, g, b) => Math.abs(r - 145) + Math.abs(g - 39) + Math.abs(b - 181) < 12;
const cellOf = ({ x, y, area }) => (area > 0.05 ? [Math.floor(y), Math.floor(x)] : null);
const texts = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map((found) => found[1]);
const secondsOf = (svg) => Number(svg.match(/ dur="([\d.]+)s"/)[1]);

test("a mark is on its cell, at its step alone, in a player, an iframe, a link and a PNG", async () => {
  const marks = [{ ring: [2, 4], step: 1 }];
  const query = new URLSearchParams({ board: TRAP, marks: JSON.stringify(marks), step: 1 });
  const html = `<marble-escape board="${TRAP}" step="1" marks='${JSON.stringify(marks)}'></marble-escape>`;
  for (const page of [
    await openPost(html, FULL),
    await open(`embed.html#${query}`),
    await openPlayground(query),
  ]) {
    await ready(page);
    const ring = async () => cellOf(blob(await canvasPixels(page), 7, isMark));
    await eventually(ring, [2, 4]);
    await page.locator("marble-escape").evaluate((player) => player.seek(2));
    await eventually(ring, null);
  }
  for (const [step, cell] of [
    [1, [2, 4]],
    [2, null],
  ]) {
    const png = PNG.sync.read(await inBrowser("toPng", TRAP, { marks, step }));
    assert.deepEqual(cellOf(blob(boardIn(png, { rows: 6, cols: 7, inset: 0.5 }), 7, isMark)), cell);
  }
});

test("the element, a link, the package and the command give the same error for a wrong value", async () => {
  const post = await openPost(`<marble-escape board="${TRAP}"></marble-escape>`, FULL);
  for (const [name, value] of Object.entries({
    route: "some",
    speed: 0,
    moves: "LX",
    skin: "wood",
    axes: "x",
  })) {
    const { stderr } = spawnSync(command, ["--svg", `--${name}`, `${value}`], { input: TRAP });
    const message = `${stderr}`.trim().replace(/^error: /, "");
    assert.ok(message.length > 20, message);
    assert.throws(() => toSvg(TRAP, { [name]: value }), { message });

    const player = post.locator("marble-escape");
    await player.evaluate((it, pair) => it.setAttribute(...pair), [name, value]);
    await says(post, ".failure p", message);
    await player.evaluate((it, name) => it.removeAttribute(name), name);
    const page = await openPlayground(`${name}=${value}`);
    await says(page, "#toast", `Ignored ${name}=${value} in the link. ${message}`);
  }
});

test("a bad mark is named by the element, the package and the command", async () => {
  const page = await openPost(`<marble-escape board="${TRAP}"></marble-escape>`, FULL);
  for (const [bad, complaint] of [
    [{ ring: [6, 0] }, /^Mark 2, .*\[6, ?0\].* is off the board, which has 6 rows and 7 columns/],
    [{ ring: [-1, 0] }, /^Mark 2 is not a ring/],
    [{ rign: [1, 1] }, /^Mark 2 is not a ring/],
    [{ ring: [1, 1], text: "a" }, /^Mark 2 is not a ring/],
    [
      {
        arrow: [
          [1, 1],
          [1, 1],
        ],
      },
      /^Mark 2 is not a ring/,
    ],
    [{ label: [1, 1], text: "가".repeat(41) }, /^Mark 2 is not a ring/],
    [{ ghost: [1, 1], color: "green" }, /^Mark 2 is not a ring/],
    [null, /^Mark 2 is not a ring/],
  ]) {
    const marks = [{ ring: [1, 1] }, bad];
    assert.throws(() => toSvg(TRAP, { marks }), { message: complaint });
    const { status, stderr } = spawnSync(command, ["--svg", "--marks", JSON.stringify(marks)], {
      input: TRAP,
    });
    assert.notEqual(status, 0);
    assert.match(`${stderr}`.replace(/^.*?(?=Mark)/, ""), complaint);
    await page
      .locator("marble-escape")
      .evaluate((it, json) => it.setAttribute("marks", json), JSON.stringify(marks));
    await ready(page);
    await says(page, ".failure p", complaint);
  }
  assert.throws(
    () => toSvg(TRAP, { marks: [{ ring: [1, 1], step: 5 }] }),
    /Mark 1, .* step 5, but the last is 4/,
  );
  assert.throws(() => toSvg(TRAP, { axes: "x" }), /axes must be .* not "x"/);
});

test("the command draws what the package does, and the author's text stays text", () => {
  const text = "<script>&</script>";
  const options = { heading: text, axes: "<,>", skin: "text", duration: 3, width: 600 };
  const marks = [
    { label: [1, 1], text },
    { ghost: [1, 5], color: "red", step: 2 },
  ];
  const flags = Object.entries({ ...options, marks: JSON.stringify(marks) }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const svg = toSvg(TRAP, { ...options, marks, bare: true });
  assert.equal(`${spawnSync(command, ["--svg", "--bare", ...flags], { input: TRAP }).stdout}`.trim(), svg);
  assert.doesNotMatch(svg, /<script/);
  // The heading and the label.
  assert.equal(texts(svg).filter((it) => it === "&lt;script&gt;&amp;&lt;/script&gt;").length, 2);
  assert.match(svg, /^<svg[^>]* width="600"/);
});

test("a bare figure of any view has no words but the author's", async () => {
  const own = { bare: true, heading: "Mine", captions: { 1: "Also mine" }, step: 1 };
  for (const view of [
    {},
    { mode: "cells" },
    { mode: "tilt" },
    { mode: "search" },
    { mistake: "early-win" },
  ]) {
    const words = texts(toSvg(TRAP, { ...view, ...own })).filter((it) => /[a-z]{2}/.test(it));
    assert.deepEqual(words, ["Mine", "Also mine"], JSON.stringify(view));
  }
  for (const mode of ["watch", "play", "cells", "tilt", "search", "graph"]) {
    const page = await openPost(
      `<marble-escape board="${TRAP}" mode="${mode}" step="0" bare heading="<Mine>"><p data-step="0">Also mine</p></marble-escape>`,
      mode === "watch" || mode === "play" ? {} : FULL,
    );
    await page.locator(".unseen").evaluateAll((all) => all.map((unseen) => unseen.remove()));
    const [shown] = await page.locator(".frame").allInnerTexts();
    assert.deepEqual(shown.trim().split(/\n+/), ["<Mine>", "Also mine"], mode);
  }
});

test("the text skin has the input's characters, and axes name the rulers, the compass and the queue", async () => {
  const svg = toSvg(TRAP, { skin: "text", bare: true, route: "none", step: 0 });
  assert.equal(texts(svg).join(""), "########.....##.#...##.....##O....########RB");
  assert.deepEqual(
    texts(toSvg(TRAP, { axes: "r,c", step: 0 }))
      .filter((it) => /^(r|c|\(d.*)$/.test(it))
      .sort(),
    ["(dr, dc)", "c", "r"],
  );
  const page = await openPlayground(`board=${TRAP}&axes=x,y&skin=text`);
  await says(page, ".compass > :last-child", "(dx, dy)");
  await press(page, "Search");
  await says(page, ".holdings small", "(rx, ry, bx, by, count)");
  assert.deepEqual([hash(page).axes, hash(page).skin], ["x,y", "text"]);
});

test("the small script names the one that has marks", async () => {
  const page = await openPost(`<marble-escape board="${TRAP}" skin="text"></marble-escape>`);
  await says(page, ".failure p", /skin.*marble-escape-full\.js/);
});

test("an animation takes its duration, and with none it ends within 20 seconds", async () => {
  for (const [board, options] of [
    [TRAP, {}],
    [NINETY_FIVE, {}],
    [TRAP, { strategy: "brute-force" }],
  ]) {
    for (const duration of [1, 7.5, 60])
      assert.equal(secondsOf(toSvg(board, { ...options, duration, speed: 2 })), duration);
    assert.ok(secondsOf(toSvg(board, options)) <= 20);
  }
  // A range that was chosen is drawn whole or refused.
  assert.throws(
    () => toSvg(TRAP, { strategy: "brute-force", to: 150, duration: 1 }),
    /151 steps need at least/,
  );
  const short = toSvg(NINETY_FIVE, { duration: 2, captions: { 37: "Look here" } });
  assert.ok(texts(short).includes("Look here") && texts(short).some((it) => /\b95\b/.test(it)));

  for (const [options, least, most] of [
    [{ duration: 3 }, 297, 300],
    [{ strategy: "dfs", size: 128 }, 500, 2000],
  ]) {
    const gif = new GifReader(await inBrowser("toGif", TRAP, options));
    const delays = Array.from({ length: gif.numFrames() }, (_, i) => gif.frameInfo(i).delay);
    const total = delays.reduce((sum, delay) => sum + delay);
    assert.ok(total >= least && total <= most && Math.min(...delays) >= 2, `${total}`);
  }
});

async function padPoints(page, ...cells) {
  await page.locator(".mark-pad").first().scrollIntoViewIfNeeded();
  return pointsIn(await page.locator(".mark-pad").first().boundingBox(), { rows: 6, cols: 7 }, cells);
}

test("marks are drawn on the preview by mouse and by keyboard, and reach the image and the snippet", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await share(page, "Image");
  await press(page, "SVG");
  const [ring, slip, from, to] = await padPoints(page, [4, 1], [2, 2], [1, 1], [1, 5]);
  for (const { x, y } of [ring, slip, slip]) await page.mouse.click(x, y);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await press(page, "Label");
  await page.getByLabel("The label's text").fill("<b>");
  await page.getByLabel("Show the mark in").selectOption("2");
  await page.locator(".mark-pad").focus();
  for (const key of ["ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);

  const marks = [
    { ring: [4, 1] },
    {
      arrow: [
        [1, 1],
        [1, 5],
      ],
    },
    { label: [2, 4], text: "<b>", step: 2 },
  ];
  assert.ok(await page.locator(".mark-pad").evaluate((pad) => pad === document.activeElement));
  assert.equal(`${(await download(page)).bytes}`, toSvg(TRAP, { marks, words: "few", width: 480 }));

  await press(page, "Embed");
  const post = await open(site.host(await snippet(page)));
  assert.deepEqual(JSON.parse(await post.locator("marble-escape").getAttribute("marks")), marks);
});

test("the preview stays where it is while its image is made again", async () => {
  const page = await openPlayground(`board=${TRAP}`, PHONE);
  await share(page, "Image");
  await page.getByRole("button", { name: /^Download/ }).waitFor();
  const [ring] = await padPoints(page, [4, 1]);
  await page.locator(".figure-side").evaluate((side) => {
    window.tops = new Set();
    const note = () => tops.add(side.querySelector(".preview").offsetTop);
    new MutationObserver(note).observe(side, { childList: true, subtree: true, attributes: true });
  });
  await page.mouse.click(ring.x, ring.y);
  await download(page);
  assert.equal(await page.evaluate(() => tops.size), 1);
});

test("a finger draws an arrow on one panel of a sheet", async () => {
  const page = await openPlayground(`board=${TRAP}`, PHONE);
  await share(page, "Image");
  await page.getByLabel("Layout").selectOption("sheet");
  await eventually(() => page.locator(".mark-pad").count(), 5);
  await press(page, "Arrow");
  await touchDrag(page, await padPoints(page, [1, 1], [4, 5]));
  await says(page, ".figure-side .chips", "Arrow (1, 1) → (4, 5) · Step 0 ✕");
});
