// A seeded walk through the page. Whatever is done, what is shown follows the text, and no text is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, encode, init, parseAll } from "../../dist/npm/index.js";
import { canvasPixels, eventually, frames, hash, openPlayground, paste, ready } from "./support/browser.js";
import { marbleCells, marblesIn } from "./support/pixels.js";
import { cellPoints } from "./support/touch.js";

const ACTIONS = 240;
const TUTORIAL = "<!doctype html><a href='index.html#lang=en'>Solve</a>";
await init();

let seed = 13460;
function below(count) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return (seed >>> 8) % count;
}
const pick = (choices) => choices[below(choices.length)];

function randomBoard() {
  const [rows, cols] = [4 + below(4), 5 + below(4)];
  const cells = Array.from({ length: (rows - 2) * (cols - 2) }, () => pick([..."....#"]));
  const free = [...cells.keys()];
  for (const piece of "RBO") cells[free.splice(below(free.length), 1)[0]] = piece;
  const inner = cells.join("").match(new RegExp(`.{${cols - 2}}`, "g"));
  return [`${rows} ${cols}`, "#".repeat(cols), ...inner.map((row) => `#${row}#`), "#".repeat(cols), ""].join(
    "\n",
  );
}

const text = (page) => page.inputValue("#text");

/** What the page shows, and what it should show for the board that is chosen in its text. */
async function shownAndDue(page) {
  await ready(page);
  const shown = await page.evaluate(() => {
    const player = document.querySelector("#player");
    const rows = [...document.querySelectorAll("#boards:not([hidden]) .row button")];
    const part = (selector) => player.shadowRoot.querySelector(selector);
    return {
      text: document.querySelector("#text").value,
      index: Math.max(
        rows.findIndex((row) => row.ariaCurrent === "true"),
        0,
      ),
      problem: Number(document.querySelector("#problem").value),
      board: player.hidden ? undefined : player.getAttribute("board"),
      output: part("samp")?.textContent,
      isAtStart: player.step === 0 && player.path === "",
    };
  });
  const { board } = parseAll(shown.text)[shown.index];
  if (!board) return [[shown.board], [undefined]];
  const link = hash(page);
  const expected = shown.output === undefined ? undefined : answer(board, shown.problem);
  const marbles =
    shown.isAtStart && marbleCells(await canvasPixels(page, "#player .stage canvas"), board.rows[0].length);
  return [
    [shown.board, link.board, Number(link.problem ?? 13460), shown.output, marbles],
    [encode(board), encode(board), shown.problem, expected, shown.isAtStart && marblesIn(board.rows)],
  ];
}

const enter = (page, mode) => page.locator(`#modes [value=${mode}]`).click();

/** What going to another place and back must keep. */
async function work(page) {
  await ready(page);
  return { text: await text(page), address: hash(page) };
}

async function returnsToWork(page, leaveAndReturn) {
  const before = await work(page);
  await leaveAndReturn();
  await eventually(() => work(page), before);
}

const actions = {
  check: (page) =>
    returnsToWork(page, async () => {
      await page.click("#check");
      await page.click("#solve");
    }),
  learn: (page) =>
    returnsToWork(page, async () => {
      await page.click("#tutorial");
      await page.getByRole("link", { name: "Solve" }).click();
      await page.locator(".started").waitFor();
    }),
  async step(page) {
    await enter(page, "watch");
    await ready(page);
    await page.locator("#player").evaluate((player) => player.hidden || player.seek(1));
  },
  async blankAndTakeBack(page) {
    await actions.replace(page);
    const before = await text(page);
    await enter(page, "draw");
    await page.getByRole("button", { name: "Blank board" }).click();
    await actions.draw(page);
    await page.locator("#toast button").click();
    assert.equal(await text(page), before);
  },
  replace: (page) => paste(page, randomBoard()),
  append: (page) => paste(page, `${randomBoard()}답: ${below(5)}\n`, "at the end"),
  async type(page) {
    const at = below((await text(page)).length + 1);
    await page.locator("#text").evaluate((box, at) => [box.focus(), box.setSelectionRange(at, at)], at);
    await page.keyboard.press(pick(["x", "Space", "Backspace", "Enter"]));
  },
  async draw(page) {
    await enter(page, "draw");
    const code = await page
      .locator("#player")
      .evaluate((player) => !player.hidden && player.getAttribute("board"));
    if (!code) return;
    const [rows, cols] = code
      .match(/-(\d+)x(\d+)/)
      .slice(1)
      .map(Number);
    await frames(page);
    const [point] = await cellPoints(page, cols, [1 + below(rows - 2), 1 + below(cols - 2)]);
    await page.mouse.click(point.x, point.y);
  },
  async play(page) {
    await enter(page, "play");
    await ready(page);
    await page.locator("#player").focus();
    await page.keyboard.press(pick(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]));
  },
  problem: (page) => page.selectOption("#problem", pick(["13459", "13460", "15644", "15653"])),
  mode: (page) => enter(page, pick(["watch", "watch", "search"])),
  undo: (page) => page.getByLabel("Undo the edit").dispatchEvent("click"),
  reload: (page) => page.reload().then(() => page.locator(".started").waitFor()),
  async back(page) {
    await page.evaluate(async () => {
      const previous = navigation.entries()[navigation.currentEntry.index - 1];
      if (previous?.sameDocument && !previous.url.includes("judge")) await navigation.back().finished;
    });
  },
};

/** Every text that Undo can reach from here. It then comes back. */
const reachable = (page) =>
  page.evaluate(() => {
    const [undo, redo] = document.querySelectorAll("#text-actions button");
    const texts = [document.querySelector("#text").value];
    while (undo.ariaDisabled === "false" && texts.length < 400) {
      undo.click();
      texts.push(document.querySelector("#text").value);
    }
    for (let i = 1; i < texts.length; i++) redo.click();
    return texts;
  });

test(`after each of ${ACTIONS} random actions, the answer, the picture and the link agree with the text`, async () => {
  const page = await openPlayground("board=me1-4x6-R2B-1Oww", { reducedMotion: "reduce" });
  // The real one has the same link, and takes much longer to load.
  await page.route("**/tutorial.html", (route) =>
    route.fulfill({ contentType: "text/html", body: TUTORIAL }),
  );
  const [entered, done] = [new Set(), []];
  for (let count = 1; count <= ACTIONS; count++) {
    done.push(pick([...Object.keys(actions), "replace", "type", "draw"]));
    await actions[done.at(-1)](page);
    const difference = async () => {
      const [shown, due] = (await shownAndDue(page)).map((facts) => JSON.stringify(facts));
      return shown === due ? "" : `after ${done.slice(-6)} (${count}): ${shown}, not ${due}`;
    };
    await eventually(difference, "");
    // A run of typing is one step, so only its last text counts.
    if (done.at(-1) !== "type") entered.add(await text(page));
    if (count % 80 > 0) continue;
    if (done.at(-1) === "undo") await actions.replace(page);
    const texts = await reachable(page);
    assert.deepEqual(
      [...entered].filter((one) => !texts.includes(one)),
      [],
      `after ${count} actions`,
    );
    await eventually(difference, "");
  }
  assert.deepEqual(new Set(done), new Set(Object.keys(actions)));
  assert.ok(entered.size > 50, `${entered.size} texts`);
});
