// From a wrong answer to its line, and from there to a post.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, toSvg } from "marble-escape";
import { assertAccessible } from "./support/axe.js";
import { eventually, open, openPost, press, ready, says } from "./support/browser.js";
import { faultOf, judge, openJudge, statesIn, trySample } from "./support/judge.js";
import { lineOf, program } from "./support/programs.js";
import { oneStep } from "./support/recordings.js";

await init();
const RELEASED = readFileSync(new URL("../../crate/recording/released.txt", import.meta.url), "utf8");
const LIT = ".source [aria-current]";

const CURRENT = ".cm-line.current";
const stepOf = async (stepper) => Number(await stepper.getAttribute("data-step"));

test("two bugs are told apart, each at its own line, and the run can be shared", async () => {
  const page = await openJudge();
  const source = program("distances.py", "nby -= dy[d]", "nby -= 0", ">= 10", "> 10");
  const { causes, text } = await judge(page, { name: "a.py", source });
  assert.deepEqual(causes, ["eleventh-tilt"]);
  assert.doesNotMatch(text, /me1-/);
  const { line, sentence } = await faultOf(page);
  assert.equal(line, lineOf(source, "nby -= 0"));
  assert.match(sentence, /^Tilting (up|down) from R \(\d, \d\) B \(\d, \d\) should leave blue at/);
  await says(page, CURRENT, /nby -= 0/);
  await assertAccessible(page);

  await press(page, `The limit, at line ${lineOf(source, "> 10")}`);
  await says(page, ".report .fault", /takes 11 tilts/);
  await says(page, CURRENT, /> 10:$/);
  await page.getByText("Share this run").click();
  await press(page, "Start at this step");
  await page.getByLabel(/^Your sentence/).fill("<b>Eleven</b> & counting");
  await page.getByRole("checkbox", { name: "PROBLEM" }).uncheck();
  await press(page, "Share…");
  await says(page, "dialog > p", /opens what you see/);
  const link = await page.locator("dialog textarea").first().inputValue();
  assert.ok(link.length < 4000, `${link.length}`);

  const reader = await open(link);
  await says(reader, ".sentence", "<b>Eleven</b> & counting");
  await says(reader, LIT, /> 10:$/);
  assert.match(await reader.locator(".variables").textContent(), /^(?!.*PROBLEM).*path = /);
  const loaded = await reader.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  assert.deepEqual(
    loaded.filter((name) => /runtimes|workers/.test(name)),
    [],
  );
});

test("a right program runs on a sample with its debugging lines, and can be stepped through", async () => {
  const page = await openJudge();
  await trySample(page, `console.log("debug");\n${program("lines.cjs")}`);
  assert.deepEqual(await page.locator(".trial .outputs pre").allTextContents(), ["4", "debug\n4"]);
  await press(page, "Step through it");
  const [first, ...later] = await statesIn(page.locator(".trial .stepper"), 3);
  assert.equal(first, "(4, 2) (4, 3)");
  assert.deepEqual(later.sort(), ["(3, 2) (1, 3)", "(4, 4) (4, 5)"]);

  await page.locator(".trial textarea").fill("3 3\n#");
  await press(page, "Run");
  await says(page, ".trial .outputs", /not an input that the judge could give/);
  await page.locator(".cm-content").click();
  await page.keyboard.type("/");
  await eventually(() => page.locator(".trial .outputs").count(), 0);
});

test("a value leads to the step that set it, and a line to its next run", async () => {
  const page = await openJudge();
  const source = program("distances.py");
  await trySample(page, source);
  await press(page, "Step through it");
  const stepper = page.locator(".trial .stepper");
  await statesIn(stepper, 2);
  const goToLine = (text) =>
    page
      .locator(".cm-lineNumbers")
      .getByText(`${lineOf(source, text)}`, { exact: true })
      .click();

  const before = await stepOf(stepper);
  await goToLine("x += dx[d]");
  await says(page, CURRENT, /x \+= dx/);
  assert.ok((await stepOf(stepper)) > before);
  const frames = await stepper.locator(".stack li").allTextContents();
  assert.match(frames.join("\n"), /^move\(\).*count = 0.*\n.*ry = 3/);

  await goToLine("if not visited");
  await stepper.getByRole("button", { name: /^red_count = / }).click();
  await says(page, CURRENT, /^ +count (= 0|\+= 1)$/);
});

test("a run that never ends can be stopped, and keeps what it printed", async () => {
  const page = await openJudge();
  await trySample(page, 'print("so far")\nwhile True: pass');
  await press(page.locator(".trial"), "Stop");
  await says(page, ".trial .outputs", /so far.*Stopped/s);
});

test("a program that notices the recorder gets no line", async () => {
  const page = await openJudge();
  const source = `const shy = ${"function () { return 1; }"}.toString().length;\nconsole.log(shy > 30 ? 7 : 8);`;
  await judge(page, { name: "a.js", source });
  assert.deepEqual(await faultOf(page), { line: 0 });
  await says(page, ".report", /couldn't record/);
});

test("a released recording plays in a post and in an iframe, by line, tilt and state", async () => {
  const page = await openPost(
    `<marble-escape mode="code" step="986" recording="${RELEASED}"></marble-escape>`,
    { script: "marble-escape-full.js" },
  );
  await says(page, ".sentence", /allows the eleventh\. It tests the limit at line 44\.$/);
  await says(page, LIT, /len\(path\) > 10:$/);
  const step = () => page.locator("marble-escape").evaluate((player) => player.step);
  const steps = [];
  for (const name of ["Step back", "Tilt: back", "State: back", "Go to the fault"]) {
    await press(page, name);
    steps.push(await step());
  }
  assert.ok(steps[0] === 985 && steps[1] < 985 && steps[2] < steps[1] && steps[3] === 986, `${steps}`);

  const framed = await open(`embed.html#mode=code&lang=ko&step=986&recording=${RELEASED}`);
  await says(framed, ".sentence", /^이 보드는 최소 11번/);
});

test("a bad recording is named, in a player and in an image", async () => {
  for (const [recording, cause] of [
    ["", /starts "mr1-"/],
    [RELEASED.slice(0, 500), /damaged/],
    [`mr1-${"A".repeat(200_000)}`, /too large/],
  ]) {
    const page = await open(`index.html#mode=code&recording=${recording}`);
    await ready(page);
    await says(page, "#player .frame", cause);
    assert.throws(() => toSvg("", { mode: "code", recording }), cause);
  }
});

test("a recording with a huge line, endless lines or long variables is still shown", async () => {
  const variables = Array.from({ length: 200 }, (_, i) => `v${i} = ${"9".repeat(480)}`);
  const recordings = [oneStep("a+".repeat(48_000)), oneStep("\n".repeat(99_999)), oneStep("a", variables)];
  for (const recording of recordings) {
    const page = await openPost(`<marble-escape mode="code" recording="${recording}"></marble-escape>`, {
      script: "marble-escape-full.js",
    });
    await says(page, ".sentence", "Line 1");
    const [width, height] = toSvg("", { recording }).match(/\d+(?=" (height|viewBox))/g);
    assert.ok(width >= 340 && height < 1500, `${width}×${height}`);
  }
});

test("an image shows the code round the fault, as text", () => {
  const still = toSvg("", { recording: RELEASED, layout: "still", captions: { 986: "<script>" } });
  assert.match(still, /font-family="monospace"[^>]*>popleft</);
  assert.ok(still.includes("&lt;script&gt;") && !still.includes("<script"));
  const seconds = Number(toSvg("", { recording: RELEASED }).match(/dur="([\d.]+)s"/)[1]);
  assert.ok(seconds > 5 && seconds < 25, `${seconds}`);
});
