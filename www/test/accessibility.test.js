import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { SMALL, SMALL_CODE } from "./support/boards.js";
import { canvasPixels, openPlayground, PHONE, press, ready, says } from "./support/browser.js";
import { judge, openJudge } from "./support/judge.js";
import { blob, COLORS } from "./support/pixels.js";
import { program, WRONG_STEP_BACK } from "./support/programs.js";

for (const [colorScheme, options] of [
  ["light", {}],
  ["dark", { ...PHONE, locale: "ko-KR" }],
  ["dark", {}],
  ["light", PHONE],
]) {
  test(`every mode passes axe and fits: ${colorScheme}, ${options.isMobile ? "360 px" : "desktop"}`, async () => {
    const page = await openPlayground("step=2", { ...options, colorScheme });
    await page.fill("#text", `${await page.inputValue("#text")}답: 3\n${SMALL.replace("B", "?")}`);
    assert.equal(await page.locator("#modes button").count(), 5);
    await page.locator("#boards button").first().click();
    for (let i = 0; i < 5; i++) {
      await page.locator("#modes button").nth(i).click();
      await ready(page);
      await assertAccessible(page);
    }
    for (const control of [
      "#searches [value=search]",
      "#view-title",
      "#check",
      "#other-way",
      "#gallery-title",
      "#examples",
    ]) {
      await page.click(control);
      if (control === "#check") continue;
      await ready(page);
      await assertAccessible(page);
    }
    await page.locator("#boards button").nth(1).click();
    await assertAccessible(page);

    const judging = await openJudge("", { ...options, colorScheme });
    await assertAccessible(judging);
    await judge(judging, {
      name: "a.js",
      source: program("lines.cjs", ...WRONG_STEP_BACK, "process.exit()", "null.x"),
    });
    await assertAccessible(judging);
  });
}

test("Korean comes from the browser, reaches errors and steps, and can be switched", async () => {
  const page = await openPlayground(`board=${SMALL_CODE}&step=2`, { locale: "ko-KR" });
  await says(page, ".sentence", "오른쪽: 빨강은 구멍에 빠지고, 파랑은 제자리에 있습니다. 성공!");
  await page.fill("#text", SMALL.replace("O", "."));
  await says(page, "#messages .bad", "구멍(O)이 없습니다.");
  await press(page, "English");
  await says(page, "#messages .bad", "The board has no hole (O).");
  await page.keyboard.press("ControlOrMeta+z");
  await says(page, ".headline strong", "Solved in 2 tilts");
  assert.equal(await page.getAttribute("html", "lang"), "en");
});

test("a screen reader gets the board as text, and each move announced", async () => {
  const page = await openPlayground(`board=${SMALL_CODE}`);
  await press(page, "1 D");
  await says(page, ".stage .unseen", /Red at row 3, column 2\..*#RO###/s);
  await says(page, "[aria-live=polite].sentence", /^Down: /);
});

test("with reduced motion, marbles jump from cell to cell", async () => {
  const page = await openPlayground(`board=${SMALL_CODE}`, { reducedMotion: "reduce" });
  await page.locator("#player").evaluate((player) => player.seek(0.4));
  assert.ok(Math.abs(blob(await canvasPixels(page), 6, COLORS.red).y - 2.5) < 0.05);
});
