// The player in whatever a blog puts it in, and in browsers that can't run it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { SMALL, SMALL_CODE, TRAP } from "./support/boards.js";
import { eventually, frames, open, openPost, PHONE, says, site } from "./support/browser.js";

const FULL = { script: "marble-escape-full.js" };
const META = '<meta name="viewport" content="width=device-width"><style>body { margin: 0 }</style>';
const player = (attributes = "", content = "") =>
  `<marble-escape board="${TRAP}" ${attributes}>${content}</marble-escape>`;
const VIEWS = [
  "",
  'mode="play"',
  'mode="cells"',
  'mode="tilt"',
  'mistake="early-win"',
  'mode="search"',
  'mode="search" strategy="dfs"',
];

const misfits = (page) =>
  page.locator(".frame").evaluateAll((all) =>
    all.flatMap((frame) => {
      const inside = frame.getBoundingClientRect();
      const isOut = (part) => {
        const { left, right, bottom, height } = part.getBoundingClientRect();
        return height > 0 && (left < inside.left || right > inside.right || bottom > inside.bottom);
      };
      const pictures = [...frame.querySelectorAll(".stage, .tree")].filter((part) => part.offsetWidth);
      const faults = {
        scrolls: frame.scrollHeight > frame.clientHeight || frame.scrollWidth > frame.clientWidth,
        "cut off": [
          ...frame.querySelectorAll(".controls :is(button, input), .code, .legend, .sentence"),
        ].some(isOut),
        "no picture": !pictures.length || pictures.some((part) => part.offsetHeight < 70),
      };
      return Object.keys(faults)
        .filter((name) => faults[name])
        .map((name) => `${name}: ${frame.getRootNode().host.outerHTML}`);
    }),
  );

test("it has a width in boxes that shrink to fit, and never overflows them", async () => {
  const boxes = [
    `<div style="display:flex;justify-content:center">${player()}</div>`,
    `<div style="display:flex;flex-direction:column;align-items:center">${player()}</div>`,
    `<div style="display:grid;place-items:center">${player()}</div>`,
    `<figure style="display:table;margin:auto">${player()}</figure>`,
    `<table><tr><td>${player()}</table>`,
    `<div style="float:left">${player()}</div>`,
    `<div style="clear:both"><span style="display:inline-block">${player()}</span></div>`,
    `<div style="display:flex">${player()}${player()}</div>`,
  ];
  for (const [width, expected] of [
    [1000, [...Array(7).fill(680), 500, 500]],
    [360, [360, 360, 360, 360, 354, 360, 360, 180, 180]],
  ]) {
    const page = await openPost(META + boxes.join(""), { viewport: { width, height: 800 } });
    const sizes = await page
      .locator(".frame")
      .evaluateAll((all) => all.map((frame) => [frame.offsetWidth, frame.offsetHeight]));
    assert.deepEqual(
      sizes.map(([width]) => width),
      expected,
    );
    assert.ok(
      sizes.every(([, height]) => height > 250 && height <= 520),
      `${sizes}`,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

test("every view fits the box that it is given, at every width", async () => {
  const all = VIEWS.flatMap((view) =>
    ["", 'coordinates lang="ko"'].map((more) => player(`${view} ${more} step="1"`)),
  );
  const page = await openPost(META + all.join(""), FULL);
  for (const height of ["auto", "760px", "400px"]) {
    for (const width of [320, 390, 500, 580, 620, 760, 1200]) {
      await page.addStyleTag({ content: `marble-escape { width: ${width}px; height: ${height} }` });
      await frames(page);
      assert.deepEqual(await misfits(page), [], `${width} × ${height}`);
    }
  }
});

test("side by side on a phone, watching and playing keep every control in view", async () => {
  const all = ['mode="play"', 'mode="play" lang="ko"', 'moves="L"', 'moves="L" lang="ko"'].map((view) =>
    player(view),
  );
  const page = await openPost(`${META}<style>marble-escape { width: 160px }</style>${all.join("")}`, PHONE);
  assert.deepEqual(await misfits(page), []);
  assert.equal(await page.locator(".entry input:visible").count(), 2);
});

test("with no controls, a tap plays it, even for a reader who asks for reduced motion", async () => {
  for (const view of ["", 'mode="tilt"', 'mode="search"']) {
    const page = await openPost(META + player(`${view} controls="none" step="0" autoplay speed="4"`), {
      ...FULL,
      ...PHONE,
      reducedMotion: "reduce",
    });
    const step = () => page.locator("marble-escape").evaluate((player) => player.step);
    await frames(page, 10);
    assert.equal(await step(), 0);
    await (view ? page.getByTitle("Tap, or press Space") : page.locator("canvas")).tap();
    await eventually(async () => (await step()) > 1, true);
  }
});

test("a caption keeps its links and line breaks in every view, and nothing that runs", async () => {
  const caption = `<p data-step="1">One<br><a href="/next" onclick="alert(1)">two</a> <a href="javascript:alert(1)">three</a><img src="" onerror="void 0"></p>`;
  const page = await openPost(
    VIEWS.map((view) => player(`${view} moves="R" step="1"`, caption)).join(""),
    FULL,
  );
  const shown = await page
    .locator(".narrator > :first-child")
    .evaluateAll((all) => all.map((line) => line.innerHTML));
  const expected = `<span>One<br><a href="${new URL("/next", page.url())}" rel="noopener">two</a> three</span>`;
  assert.deepEqual(
    shown,
    VIEWS.map(() => expected),
  );

  const framed = await open(`embed.html#board=${TRAP}&caption-0=a%0Ab`);
  await eventually(() => framed.locator(".sentence").innerText(), "a\nb");
});

test("a long caption scrolls, and leaves the board the same room at every step", async () => {
  const page = await openPost(
    `${META}<html lang="en"><title>Post</title><main><h1>Post</h1>${player("", `<p data-step="1">${"word ".repeat(400)}</p>`)}</main>`,
    PHONE,
  );
  const heights = [];
  for (const step of [0, 1]) {
    await page.locator("marble-escape").evaluate((player, step) => player.seek(step), step);
    heights.push((await page.locator(".stage").boundingBox()).height);
  }
  assert.ok(heights[0] === heights[1] && heights[0] > 200, `${heights}`);
  await assertAccessible(page);
});

test("a value that is wrong but harmless is named in the console, and the board shows", async () => {
  const wrong = [
    'theme="purple"',
    'lang="kr"',
    'step="99"',
    'loop="8-12"',
    'loop="2-2"',
    'order="LLLL"',
    'answer="no"',
    'coordinates="no"',
    'autoplay="no"',
    'playground="ftp://a"',
  ];
  const players = [
    ...wrong.map((attribute) => player(attribute)),
    player("", '<p data-step="9">a</p>'),
    player('strategy="dfs"'),
  ];
  const right = player(
    'theme="dark" lang="ko-KR" step="4" loop="0-4" order="UDLR" coordinates',
    '<p data-step="4">a</p>',
  );
  const before = () => {
    window.warnings = [];
    console.warn = (message) => window.warnings.push(message);
  };
  const page = await openPost(players.join("") + right + player("loop"), { before });
  const named = (await page.evaluate(() => window.warnings)).map((warning) => warning.split(/[ =]/)[1]);
  const names = wrong.map((attribute) => attribute.split("=")[0]);
  assert.deepEqual(named.sort(), [...names, "data-step", "strategy"].sort());
  assert.equal(await page.locator("canvas:visible").count(), players.length + 2);
});

for (const [lack, before] of Object.entries({
  "constructed style sheets": () => {
    delete Document.prototype.adoptedStyleSheets;
    window.CSSStyleSheet = undefined;
  },
  DecompressionStream: () => delete window.DecompressionStream,
})) {
  test(`a browser with no ${lack} shows the fallback, and says why`, async () => {
    const page = await openPost(
      `${player("", `<pre>${SMALL}</pre><a href="/mine">Open</a>`)}<marble-escape board="${SMALL_CODE}"></marble-escape>`,
      { before },
    );
    assert.deepEqual(await page.locator("pre:visible").allTextContents(), [SMALL, SMALL_CODE]);
    assert.equal(
      await page.locator("a:visible").nth(1).getAttribute("href"),
      `${site.url}index.html#board=${SMALL_CODE}`,
    );
    assert.equal(await page.getByText(/too old.*Safari 16\.4/).count(), 2);
    await says(await open("index.html", { before }), "#player [role=alert]", /too old/);
  });
}

test("no style needs light-dark(), which the oldest browsers that work lack", () => {
  for (const file of ["playground.css", "tutorial.css", "marble-escape-full.js"])
    assert.doesNotMatch(readFileSync(new URL(`../../dist/${file}`, import.meta.url), "utf8"), /light-dark\(/);
});
