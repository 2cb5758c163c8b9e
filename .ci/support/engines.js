// The three browser engines behind one small interface. Each ends with the test that started it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { launchChromium, onPath } from "../../www/build/chromium.js";

async function drive(browser, context) {
  context.after(() => browser.close());
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    run: (call, argument) => page.evaluate(call, argument),
    click: (selector) => page.click(selector),
    async pasteInto(selector) {
      await page.click(selector);
      await page.keyboard.down("Control");
      await page.keyboard.press("v");
      await page.keyboard.up("Control");
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function startWebKit(context) {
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
  const session = `/session/${sessionId}`;
  async function act(selector, action, body = {}) {
    const [id] = Object.values(await send(`${session}/element`, { using: "css selector", value: selector }));
    await send(`${session}/element/${id}/${action}`, body);
  }
  return {
    click: (selector) => act(selector, "click"),
    // That is WebDriver's code for Control.
    pasteInto: (selector) => act(selector, "value", { text: "\uE009v" }),
    visit: (url) => send(`${session}/url`, { url }),
    run(call, argument = null) {
      const script = `const [argument, done] = arguments; (${call})(argument).then(done, (error) => done(String(error)))`;
      return send(`${session}/execute/async`, { script, args: [argument] });
    },
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), "base64"),
  };
}

export const ENGINES = {
  Chromium: async (context) => drive(await launchChromium(), context),
  Firefox: async (context) =>
    drive(
      await puppeteer.launch({ browser: "firefox", executablePath: onPath(["firefox-esr", "firefox"]) }),
      context,
    ),
  WebKit: startWebKit,
};
