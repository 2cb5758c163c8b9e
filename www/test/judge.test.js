// The judge mode: getting code in, the report, and keeping the page safe from what is run.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../build/shell.js";
import { serve } from "../build/test-server.js";
import { detectLanguage } from "../src/page/judge/detect.js";
import {
  clipboard,
  eventually,
  hash,
  open,
  openPlayground,
  PHONE,
  paste,
  press,
  says,
} from "./support/browser.js";
import { afterRun, give, judge, openJudge, reportOf } from "./support/judge.js";
import { program, WRONG_STEP_BACK } from "./support/programs.js";

const RIGHT = { name: "a.js", source: program("lines.cjs") };
const WRONG = { name: "a.js", source: program("lines.cjs", ...WRONG_STEP_BACK) };
const firstLine = (page) => page.locator(".cm-line").first().textContent();

async function pasteCode(page, source) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

test("each language is told from its code, and a board or a post is not code", () => {
  const languages = {
    "cells.py": "python",
    "pruned.py": "python",
    "lines.cjs": "javascript",
    "queue.cpp": "cpp",
    "recursive.c": "c",
    "Main.java": "java",
  };
  for (const [name, language] of Object.entries(languages))
    assert.equal(detectLanguage(program(name), 2), language);
  assert.equal(detectLanguage("#include <stdio.h>\nstruct P { int y; };\nP start;\nint main() {}"), "cpp");
  assert.equal(detectLanguage("3 5\n#####\n#ROB#\n#####\nmy printf gives 2, why?", 2), undefined);
});

test("a first visit loads neither the editor nor the judge, and code in the board's box is offered to it", async () => {
  const page = await openPlayground();
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    loaded.filter((name) => /editor|judge|runtimes|workers/.test(name)),
    [],
  );
  const board = await page.locator("#text").inputValue();

  await paste(page, WRONG.source, "at the end");
  await press(page, "Judge this code");
  const report = await reportOf(page);
  assert.deepEqual(
    [report.verdict, report.causes, report.scores.length],
    ["wrong-answer", ["wrong-step-back"], 7],
  );
  assert.deepEqual(hash(page), { mode: "judge" });
  await press(page, "Copy as input");
  await eventually(() => clipboard(page), `${report.input}\n`);
  assert.ok(await page.locator(".report .stepper canvas").isVisible());

  await press(page, "Solve");
  assert.equal(await page.locator("#text").inputValue(), board);
});

test("the counterexample has the fewest tilts, and then the fewest cells", async () => {
  const page = await openJudge();
  const source = program("lines.cjs", "path ? path.length : -1", "path.length >= 2 ? 1 : path ? 1 : -1");
  const { input, expected, printed } = await judge(page, { name: "a.js", source });
  assert.deepEqual([input.split("\n")[0], expected, printed], ["4 5", "2", "1"]);
});

test("the draft survives a reload and stays out of the address, and a report says when it is stale", async () => {
  const page = await openJudge();
  await pasteCode(page, RIGHT.source);
  await eventually(() => page.locator("#source-language").inputValue(), "javascript");
  assert.equal((await afterRun(page, () => page.keyboard.press("ControlOrMeta+Enter"))).verdict, "accepted");
  await press(page, "한국어");
  await says(page, ".report h2", "맞았습니다!!");

  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.type("// mine\n");
  await page.getByText("다시 채점하세요").waitFor();
  await page.reload();
  await eventually(() => firstLine(page), "// mine");
  assert.deepEqual(
    [hash(page), await page.locator(".report").getAttribute("data-state")],
    [{ mode: "judge" }, "idle"],
  );

  await judge(page, { name: "b.js", source: "// theirs" });
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+z");
  await eventually(() => firstLine(page), "// mine");
});

test("a dropped program is judged from any mode, an error marks its line, and output stays text", async () => {
  const page = await openPlayground("", PHONE);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['console.log("<img src=x>");\nnull.x;'], "내 풀이.js"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  const { verdict, printed } = await reportOf(page);
  assert.deepEqual(
    [verdict, printed, await page.locator(".report img").count()],
    ["runtime-error", "<img src=x>", 0],
  );
  await says(page, ".cm-line.faulty", "null.x;");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("Stop ends an endless loop, a slow program's failure shows at once, and the next run works", async () => {
  const page = await openJudge();
  await give(page, { name: "a.js", source: "for (;;);" });
  await page.locator("iframe").waitFor({ state: "attached" });
  await press(page, "Stop");
  assert.equal((await reportOf(page)).verdict, undefined);
  await says(page, ".report h2", "Stopped");

  await give(page, {
    name: "a.js",
    source: "for (const end = Date.now() + 200; Date.now() < end; );\nconsole.log(1);",
  });
  await page.locator(".report[data-state=running] .counterexample").waitFor();
  assert.equal(await page.locator(".report").getAttribute("data-verdict"), null);
  await press(page, "Stop");
  const stopped = await reportOf(page);
  assert.equal(stopped.verdict, "wrong-answer");
  assert.match(stopped.text, /\d+ of \d+ boards were tried/);
  assert.equal((await judge(page, RIGHT)).verdict, "accepted");
});

test("a program can reach neither the page's storage nor any address", async (context) => {
  const heard = [];
  const listener = createServer((request, response) => heard.push(request.url) && response.end());
  listener.on("upgrade", (request, socket) => heard.push(request.url) && socket.destroy());
  await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
  context.after(() => listener.close());
  const ours = `127.0.0.1:${listener.address().port}`;
  const page = await openJudge();
  const source = `const tried = (attempt) => { try { attempt()?.catch?.(() => {}); return "ran"; } catch { return "refused"; } };
    tried(() => WorkerGlobalScope.prototype.fetch.call(self, "http://${ours}/fetch"));
    tried(() => new WebSocket("ws://${ours}/socket"));
    tried(() => import("http://${ours}/import"));
    const request = () => { const it = new XMLHttpRequest(); it.open("GET", "http://${ours}/xhr", false); it.send(); };
    const results = [request, () => importScripts("http://${ours}/script"), () => indexedDB.open("x"), () => caches.keys(), () => document, () => localStorage].map(tried);
    console.log(self.origin, ...results);
    for (;;) process.stdout.write(" ".repeat(1000));`;
  const { printed } = await judge(page, { name: "a.js", source });
  assert.equal(printed, `null${" refused".repeat(6)}`);
  // The listener does hear a page that is allowed to call it.
  await page.evaluate((url) => fetch(url, { mode: "no-cors" }), `http://${ours}/page`);
  assert.deepEqual(heard, ["/page"]);
});

test("what a program leaves behind doesn't count against its next run", async () => {
  const page = await openJudge();
  const source = `Object.defineProperty(Array.prototype, "last", { get() { return this.at(-1); } });\n${RIGHT.source}`;
  await give(page, { name: "a.js", source });
  await page.locator("[data-code=unsteady]").waitFor();
  await says(page, "[data-group] td:last-child", /^[1-9]\d* \/ \d+ ✓/);
  assert.equal(await page.locator(".counterexample, .stepper").count(), 0);
});

test("what the page can't run gets no verdict", async () => {
  const page = await openJudge();
  const { verdict, text } = await judge(page, { name: "a.js", source: 'require("vm");' });
  assert.equal(verdict, undefined);
  assert.match(text, /can't be run here \(require\("vm"\)\)/);
});

test("a runtime is fetched once, and a site without runtimes says so", async (context) => {
  const python = { name: "a.py", source: "(" };
  const page = await openJudge();
  await judge(page, python);
  await page.route("**/runtimes/**", (route) => route.abort());
  await page.reload();
  await page.locator(".cm-editor").waitFor();
  assert.equal((await judge(page, python)).verdict, "compile-error");

  const folder = mkdtempSync(join(tmpdir(), "marble-"));
  cpSync(join(root, "dist"), folder, { recursive: true, filter: (path) => !path.endsWith("runtimes") });
  const bare = await serve(folder);
  context.after(bare.close);
  const other = await open(`${bare.url}#mode=judge`);
  await other.locator(".cm-editor").waitFor();
  assert.match(
    (await judge(other, python)).text,
    /published without its runtimes folder, so it can't run Python/,
  );
  assert.equal((await judge(other, RIGHT)).verdict, "accepted");
});

test("a damaged report in a link is named, and nothing is run", async () => {
  for (const report of ["1-eJyrVg", "9-abc", "1-eJyrrgUAAXUA-Q"]) {
    const page = await openJudge(`report=${report}`);
    assert.match((await reportOf(page)).text, /damaged or cut short/);
    assert.equal(await page.locator("iframe").count(), 0);
  }
});
