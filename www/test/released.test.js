// What the user docs show, as it was released. Loosen a check only with an upgrade step in CHANGELOG.md.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as api from "marble-escape";
import { root } from "../build/shell.js";
import { commandResults, packageResults } from "./released/calls.js";
import { SMALL, SMALL_CODE, TRAP } from "./support/boards.js";
import { canvasPixels, eventually, open, openPost, ready, says, site } from "./support/browser.js";
import { blob } from "./support/pixels.js";

/** The moves that each shows on its own board. */
const MISTAKES = {
  "early-win": "RUL",
  "red-first": "ULRDR",
  "same-cell": "RU",
  "wrong-step-back": "LD",
  "rest-on-hole": "R",
  "ghost-walls": "RDUL",
  "eleventh-tilt": "DLURULDLURD",
  "nine-tilts": "ULDRURDLUR",
  "stop-on-blue": "RU",
  "continue-after-blue": "DL",
  "red-only-visited": "DR",
  "separate-visited": "RDL",
  "skip-still-red": "DR",
  "silent-no-win": "",
  "count-less-one": "L",
  "never-unmarked": "ULDLDRURDR",
  "first-win": "LDRD",
  "not-restored": "DLURDRDLLL",
  "erased-hole": "L",
};

const standing = (page) => page.locator("marble-escape").evaluate((player) => [player.moves, player.step]);
const attributes = (page, names) =>
  page
    .locator("marble-escape")
    .evaluate((player, names) => names.map((name) => player.getAttribute(name)), names);

test("the package and the command give the results that they gave", async () => {
  const names =
    "BoardError answer encode generate init parse parseAll solve solveAsync tilt toGif toSvg trace";
  for (const name of names.split(" ")) assert.equal(typeof Reflect.get(api, name), "function", name);
  const released = JSON.parse(readFileSync(new URL("released/results.json", import.meta.url), "utf8"));
  assert.deepEqual({ ...(await packageResults()), ...commandResults() }, released);
  const made = await api.generate({ rows: 6, cols: 7, tilts: 3, seed: 1, maxLayouts: 9999 });
  assert.deepEqual([made.status, made.tilts, Object.keys(made.board)], ["generated", 3, ["rows", "notes"]]);
});

test("today's types can stand in for the released ones", () => {
  const flags = "--strict --noEmit --target es2022 --module nodenext --types node".split(" ");
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...flags, "www/test/released/types.ts"], {
    cwd: root,
  });
  assert.deepEqual([`${stdout}`, status], ["", 0]);
});

test("pages, scripts and entry points keep their addresses", async () => {
  const files =
    "index.html embed.html tutorial.html tutorial.ko.html marble-escape.js marble-escape-full.js icon.svg";
  for (const file of files.split(" ")) assert.equal((await fetch(site.url + file)).status, 200, file);
  for (const entry of ["", "/element", "/marble-escape.js", "/marble-escape-full.js"])
    assert.ok(existsSync(new URL(import.meta.resolve(`marble-escape${entry}`))), entry);
});

for (const script of ["marble-escape.js", "marble-escape-full.js"]) {
  test(`the element of ${script} keeps its attributes, properties and events`, async () => {
    const page = await openPost(
      `<marble-escape board="${TRAP}" problem="15644" moves="4 r,u ←↓" step="1" speed="9" loop="1-2" lang="ko"
        theme="dark" controls="all" playground="../play/" style="--marble-escape-floor:#008000">
        <p data-step="1">Mine</p></marble-escape>`,
      { script },
    );
    assert.deepEqual(await standing(page), ["RULD", 1]);
    await says(page, ".sentence", "Mine");
    assert.ok(blob(await canvasPixels(page), 7, (r, g, b) => r + b === 0 && g === 128).area > 5);
    assert.match(
      await page.getByRole("link").getAttribute("href"),
      /\/play\/#board=me1-6x7-.*problem=15644.*step=1/,
    );

    const log = await page.locator("marble-escape").evaluate(async (player) => {
      const log = [];
      const next = (type) =>
        new Promise((resolve) => document.addEventListener(type, resolve, { once: true }));
      player.removeAttribute("loop");
      player.seek(3);
      player.play();
      log.push(...(await Promise.all([next("step"), next("end")])).map(({ detail }) => detail));
      player.pause();
      player.moves = "U";
      await player.ready;
      player.step = 1;
      log.push([player.getAttribute("moves"), player.moves, player.step]);
      for (const [name, value] of [
        ["board", "####\n#R?#\n####"],
        ["mode", "nonsense"],
      ]) {
        player.setAttribute(name, value);
        const { code, line = null, column = null } = (await next("boarderror")).detail;
        log.push([code, line, column]);
      }
      return log;
    });
    const won = { step: 4, move: "D", outcome: "won" };
    assert.deepEqual(log, [won, won, ["U", "U", 1], ["unknown-cell", 2, 3], ["bad-attribute", null, null]]);
  });
}

test("every view of the element keeps its name and its steps", async () => {
  const views = {
    [`board="${TRAP}" mode="watch" controls="none"`]: "RULD",
    [`board="${TRAP}" mode="play" moves="RU"`]: "RU",
    [`board="${SMALL_CODE}" mode="search"`]: "LRUDLRUDLRUDLR",
    'board="me1-3x4-RO" mode="search" strategy="dfs"': "LR",
    'board="me1-3x4-RO" mode="search" strategy="brute-force"': "LRUD",
    'mode="tilt"': "LL",
    [`board="${TRAP}" mistake="early-win" order="UDLR"`]: "RULD",
  };
  for (const [id, moves] of Object.entries(MISTAKES)) views[`mistake="${id}"`] = moves;
  const tags = Object.keys(views);
  const page = await openPost(tags.map((tag) => `<marble-escape ${tag}></marble-escape>`).join(""), {
    script: "marble-escape-full.js",
  });
  const shown = await page.locator("marble-escape").evaluateAll((all) => all.map((player) => player.moves));
  assert.deepEqual(shown, Object.values(views));
});

test("both pages keep their parameters", async () => {
  const given = {
    board: TRAP,
    problem: "15653",
    moves: "RU",
    step: "1",
    lang: "ko",
    theme: "dark",
    speed: "2",
  };
  for (const file of ["index.html", "embed.html"]) {
    for (const extra of [
      { loop: "0-1" },
      { mode: "play" },
      { mode: "tilt" },
      { mode: "search", strategy: "dfs" },
      { mistake: "early-win", order: "UDLR" },
    ]) {
      const page = await open(`${file}?${new URLSearchParams(given)}#${new URLSearchParams(extra)}`);
      const wanted = { ...given, ...extra };
      await eventually(() => attributes(page, Object.keys(wanted)), Object.values(wanted));
      await eventually(async () => (await standing(page))[1], 1);
      await page.close();
    }
    const playing = await open(`${file}#board=${encodeURIComponent(SMALL)}&autoplay=1&speed=9`);
    await eventually(() => standing(playing), ["DR", 2]);
  }
  const bare = await open(`embed.html?board=${TRAP}&controls=none&caption-0=Mine`);
  await says(bare, ".sentence", "Mine");
  assert.equal(await bare.getByRole("button").count(), 0);
  await (await open(`index.html#mode=draw&board=${TRAP}`)).getByRole("application").waitFor();
  await (await open(`index.html#mode=mistakes&board=${TRAP}`)).getByLabel(/my program printed/).waitFor();
});

test("a history entry and the preferences open as they were stored", async () => {
  const text = `notes\n${SMALL.replace("B", "?")}\n${SMALL}`;
  const page = await open("tutorial.html");
  for (const index of [1, 0]) {
    await page.evaluate((entry) => history.pushState(entry, "", `index.html#board=${entry.board}`), {
      board: SMALL_CODE,
      text,
      index,
      lang: "ko",
      theme: "dark",
    });
    await page.reload();
    await eventually(() => page.inputValue("textarea"), text);
    await eventually(() => page.locator("#text").getAttribute("aria-invalid"), `${index === 0}`);
    assert.deepEqual(await attributes(page, ["lang", "theme"]), ["ko", "dark"]);
  }
  const before = () => {
    localStorage.setItem("marble-escape:lang", "ko");
    localStorage.setItem("marble-escape:theme", "dark");
  };
  const returning = await open("index.html", { before });
  await ready(returning);
  await eventually(() => attributes(returning, ["lang", "theme"]), ["ko", "dark"]);
});
