// A smoke test of the script and of the judge in the two other browser engines.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { onPath } from "../www/build/chromium.js";
import { serve } from "../www/build/test-server.js";
import { SMALL_CODE } from "../www/test/support/boards.js";
import { program, WRONG_STEP_BACK } from "../www/test/support/programs.js";

const site = await serve();
after(site.close);
const post = site.host(
  `<script src="${site.url}marble-escape.js"></script><marble-escape speed="8" board="${SMALL_CODE}"></marble-escape>`,
);

/** Plays to the end, noting whether red's starting cell is red before and after. */
async function play() {
  const player = document.querySelector("marble-escape");
  await player.ready;
  const canvas = player.shadowRoot.querySelector("canvas");
  const cell = canvas.width / 6;
  const isRed = () => {
    const [red, green] = canvas.getContext("2d").getImageData(1.25 * cell, 1.5 * cell, 1, 1).data;
    return red > 180 && green < 90;
  };
  const before = isRed();
  player.play();
  await new Promise((resolve) => player.addEventListener("end", resolve));
  return [player.moves, player.step, player.offsetHeight, before, isRed()];
}
const PLAYED = ["DR", 2, 520, true, false];

/** Opens a file in the judge, and waits for what it says. */
async function judge(source) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
  while (!document.querySelector(".cm-editor")) await pause();
  const input = document.querySelector("input[name=source]");
  const chosen = new DataTransfer();
  chosen.items.add(new File([source], "a.py"));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change"));
  while (!document.querySelector(".report[data-state=ended]")) await pause();
  const report = document.querySelector(".report");
  return [
    report.dataset.verdict ?? report.textContent,
    report.querySelector("[data-mistake]")?.dataset.mistake,
  ];
}
const WRONG = program("distances.py", ...WRONG_STEP_BACK);
const JUDGED = ["wrong-answer", "wrong-step-back"];

test("Firefox", { timeout: 240000 }, async (context) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath(["firefox-esr", "firefox"]),
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(post);
  assert.deepEqual(await page.evaluate(play), PLAYED);
  await page.goto(`${site.url}#mode=judge`);
  assert.deepEqual(await page.evaluate(judge, WRONG), JUDGED);
});

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

test("WebKit", { timeout: 240000 }, async (context) => {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  context.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  for (let tries = 0; tries < 100 && !(await send("/status").catch(() => false)); tries++) await sleep(200);

  const { sessionId } = await send("/session", {
    capabilities: { alwaysMatch: { timeouts: { script: 200000 } } },
  });
  async function runAt(url, call, ...args) {
    await send(`/session/${sessionId}/url`, { url });
    const script = `const done = arguments[arguments.length - 1]; (${call})(...arguments).then(done, (error) => done(String(error)))`;
    return send(`/session/${sessionId}/execute/async`, { script, args });
  }
  assert.deepEqual(await runAt(post, play), PLAYED);
  assert.deepEqual(await runAt(`${site.url}#mode=judge`, judge, WRONG), JUDGED);
});
