// The judge keeps a learner's code and a teacher's table, and says so when it can't.

import assert from "node:assert/strict";
import { test } from "node:test";
import { detectLanguage, languageAfterEdit } from "../src/page/judge/detect.js";
import { chooseRung, eventually, press, says } from "./support/browser.js";
import { judge, openJudge, reportOf } from "./support/judge.js";
import { program } from "./support/programs.js";

const code = async (page) =>
  (await page.locator(".cm-line:not(:has(.cm-placeholder))").allTextContents()).join();

async function type(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator(".cm-editor").waitFor();
  return other;
}

test("each rung has its own draft and report, and an empty one offers another's code", async () => {
  const page = await openJudge();
  await judge(page, { name: "a.js", source: "let (" });
  await chooseRung(page, "tilt");
  await eventually(() => page.getAttribute(".report", "data-state"), "idle");
  await type(page, "x");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await code(page), "");
  await press(page, "Start from your code for 13460");
  await type(page, "1");
  await page.reload();
  await eventually(() => code(page), "let (1");
  await page.goBack();
  await eventually(() => code(page), "let (");
});

test("a stale tab doesn't overwrite a newer draft unless it is told to", async () => {
  const stale = await openJudge();
  await type(stale, "one");
  await type(await secondTab(stale), " two");
  await type(stale, " three");
  await says(stale, ".draft-status", /Another tab has saved newer code/);
  await stale.reload();
  await eventually(() => code(stale), "one three");
  assert.equal(await code(await secondTab(stale)), "one two");
  await press(stale, "Save this code instead");
  assert.equal(await code(await secondTab(stale)), "one three");
});

test("a save that fails is said", async () => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const page = await openJudge("", { before });
  await type(page, "x");
  await says(page, ".draft-status", /couldn't save your code/);
});

test("a class's table survives a reload, and a late file adds a row and leaves the draft alone", async () => {
  const page = await openJudge();
  await type(page, "mine");
  const file = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("let (") });
  await page.locator("input[name=source]").setInputFiles(["a.js", "b.js"].map(file));
  await says(page, ".grades [role=status]", "0 of 2 accepted.");
  await page.reload();
  await says(page, ".grades [role=status]", "0 of 2 accepted.");
  const late = { ...file("late.js"), buffer: Buffer.from(program("lines.cjs")) };
  await page.locator(".teacher input[type=file]").setInputFiles(late);
  await page.locator("[data-grade=accepted]").waitFor({ timeout: 60_000 });
  await says(page, "[data-grade=accepted] td:nth-child(4)", /^(2\d{3})\/\1$/);
  assert.deepEqual(await page.locator("[data-grade] th").allTextContents(), ["a.js", "b.js", "late.js"]);
  assert.equal(await code(page), "mine");
});

test("the first rung outlasts a visit to the playground, and its report claims no win", async () => {
  const page = await openJudge("rung=tilt");
  await judge(page, { name: "a.js", source: "console.log(1)" });
  await page.locator(".counterexample canvas").first().waitFor();
  assert.equal(await page.locator(".counterexample .headline").isVisible(), false);
  await page.getByRole("link", { name: "Open in the playground" }).click();
  await page.getByRole("button", { name: "Check my code", exact: true }).click();
  await says(page, ".statement h2", "One tilt");
});

test("a double click judges once", async () => {
  const page = await openJudge();
  await type(page, "console.log(0)");
  await page.dblclick("#run");
  assert.equal((await reportOf(page)).verdict, "wrong-answer");
});

test("a language that was chosen holds for that code, and no other", () => {
  const [c, cpp, python] = ["recursive.c", "queue.cpp", "cells.py"].map((name) => program(name));
  const after = (source, language, edited) =>
    languageAfterEdit({ source, language, isChosen: true }, edited).language;
  assert.deepEqual(
    [after(c, "cpp", `${c}//`), after(c, "cpp", python), after("", "python", cpp), after("", "cpp", c)],
    ["cpp", "python", "cpp", "cpp"],
  );
  assert.equal(detectLanguage("#include <stdio.h>\nint main() {\nbool *seen = malloc(9);\n}"), "c");
});
