// A runtime's files: only sound ones are kept, and a failure names its cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, says } from "./support/browser.js";
import { afterRun, give, judge, openJudge } from "./support/judge.js";

const FILE = { name: "a.js", source: "let (" };
const WORKER = "**/workers/**";

const altered = (change) => async (route) => {
  const response = await route.fetch();
  await route.fulfill({ body: change(await response.body()) });
};

test("each way of failing is named, nothing bad is kept, and another try works", async () => {
  const page = await openJudge();
  for (const [answer, cause] of [
    [altered((body) => body.fill(32, 9, 10)), /arrived damaged/],
    [altered((body) => body.subarray(9)), /arrived damaged or cut short/],
    [(route) => route.fulfill({ status: 429 }), /refused.*HTTP 429/],
    [(route) => route.abort(), /Check your connection/],
    [(route) => route.fulfill({ contentType: "text/html", body: "<p>" }), /published without/],
  ]) {
    await page.route(WORKER, answer);
    assert.match((await judge(page, FILE)).text, cause);
    await page.unroute(WORKER);
  }
  await page.route(WORKER, (route) => route.fulfill({ status: 404 }));
  await page.route("**/runtimes.json", (route) => route.fulfill({ json: {} }));
  assert.match((await judge(page, FILE)).text, /has been updated/);

  await page.unroute(WORKER);
  assert.equal(
    (await afterRun(page, () => page.getByRole("button", { name: "Try again" }).click())).verdict,
    "compile-error",
  );
});

test("a download that stalls is given up", async () => {
  const page = await openJudge();
  await page.clock.install();
  await page.route(WORKER, () => {});
  await Promise.all([page.waitForRequest(WORKER), give(page, FILE)]);
  await page.clock.fastForward(31_000);
  await says(page, ".report", /stopped moving/);
});

test("Python runs after a first program that didn't compile, and says that it is running", async () => {
  const page = await openJudge();
  assert.equal((await judge(page, { name: "a.py", source: "(" })).verdict, "compile-error");
  await give(page, { name: "a.py", source: "while True: pass" });
  await says(page, ".report", /Judging: board 0 of/);
  await press(page, "Stop");
  assert.equal((await judge(page, { name: "a.py", source: ")" })).verdict, "compile-error");
});
