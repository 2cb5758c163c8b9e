// The board as a toy, and the page as a newcomer first sees it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { init, toSvg } from "marble-escape";
import { SMALL_CODE, TRAP } from "./support/boards.js";
import {
  canvasPixels,
  eventually,
  hash,
  open,
  openPlayground,
  openPost,
  PHONE,
  press,
  says,
} from "./support/browser.js";
import { blob, COLORS } from "./support/pixels.js";
import { onPlayer, player } from "./support/player.js";
import { cellPoints } from "./support/touch.js";

await init();
const seek = (page, time) => onPlayer(page, (player, time) => player.seek(time), time);
/** Where the tops of the walls are, in cells. */
const walls = async (page, cols) => blob(await canvasPixels(page), cols, COLORS.wall);

test("the board tips while the marbles roll, and the verdict waits for them", async () => {
  const page = await openPost(player());
  const level = await walls(page, 6);
  await seek(page, 1.3);
  const tipped = await walls(page, 6);
  assert.ok(tipped.x - level.x > 0.1 && Math.abs(tipped.y - level.y) < 0.05, `${tipped.x} ${level.x}`);
  await says(page, ".sentence", "Right…");
  await seek(page, 2);
  await says(page, ".sentence", /Solved!$/);
  assert.ok(Math.abs((await walls(page, 6)).x - level.x) < 0.05);
});

test("with reduced motion it never tips, and a first visit stands still", async () => {
  const page = await openPlayground("", { reducedMotion: "reduce" });
  await page.locator("#player").getByRole("button", { name: "Play", exact: true }).waitFor();
  await seek(page, 1);
  const level = await walls(page, 9);
  await seek(page, 0.4);
  assert.ok(level.area > 1);
  assert.deepEqual(await walls(page, 9), level);
});

test("in Play it follows a drag, and a short drag rolls nothing", async () => {
  const page = await openPlayground(`mode=play&board=${TRAP}`);
  const [[{ x, y }], level] = [await cellPoints(page, 7, [2, 3]), await walls(page, 7)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y);
  assert.ok((await walls(page, 7)).x - level.x > 0.04);
  await page.mouse.up();
  assert.deepEqual([await walls(page, 7), await onPlayer(page, (player) => player.moves)], [level, ""]);
  await page.mouse.down();
  await page.mouse.move(x + 20, y - 80, { steps: 4 });
  await page.mouse.up();
  assert.equal(await onPlayer(page, (player) => player.moves), "U");
});

test("a phone's own tilt moves the board only when it is asked to", async () => {
  const permissions = ["accelerometer", "gyroscope"];
  const page = await openPlayground(`mode=play&board=${TRAP}`, { ...PHONE, permissions });
  const hold = (...angles) =>
    page.evaluate((angles) => {
      for (const [gamma, beta] of angles)
        dispatchEvent(new DeviceOrientationEvent("deviceorientation", { gamma, beta }));
      return document.querySelector("#player").moves;
    }, angles);
  assert.equal(await hold([0, 40], [30, 40]), "");
  await press(page, "Follow my phone's tilt");
  assert.equal(await hold([0, 40], [5, 42], [20, 40], [25, 41], [0, 40], [0, 20]), "RU");
  await press(page, "Follow my phone's tilt");
  assert.equal(await hold([-30, 40]), "RU");
});

test("a refusal of the sensor is told, and a second press doesn't wait for the answer to the first", async () => {
  const before = () => {
    DeviceOrientationEvent.requestPermission = () =>
      new Promise((answer) => Object.assign(window, { answer }));
  };
  const page = await openPlayground(`mode=play&board=${TRAP}`, { ...PHONE, before });
  const button = page.getByRole("button", { name: "Follow my phone's tilt" });
  for (const isOn of ["true", "false", "true"]) {
    await button.click();
    assert.equal(await button.getAttribute("aria-pressed"), isOn);
  }
  await page.evaluate(() => window.answer("denied"));
  await eventually(() => button.getAttribute("aria-pressed"), "false");
  await says(page, ".sentence", "The browser won't let us read your phone's tilt.");
});

test("`route` chooses the arrows, in a player, a link and an image", async () => {
  const numbers = (route) => toSvg(TRAP, { route, step: 2 }).match(/>\d</g) ?? [];
  // The lit number is drawn again, over its plain self.
  const distinct = (route) => [...new Set(numbers(route))].sort().join("");
  assert.deepEqual([undefined, "all", "trail", "none"].map(distinct), [
    ">1<>2<>3<>4<",
    ">1<>2<>3<>4<",
    ">1<>2<",
    "",
  ]);
  const page = await openPlayground(`board=${SMALL_CODE}&route=none&step=1`);
  const lit = async () => blob(await canvasPixels(page), 6, COLORS.accent).area > 0;
  assert.equal(await lit(), false);
  await page.click("#view-title");
  await page.getByLabel("Arrows").selectOption("all");
  await eventually(lit, true);
  assert.equal(hash(page).route, undefined);
});

test("a first visit plays by itself, and a laptop's screen has at most 24 controls besides the steps", async () => {
  const page = await open("index.html", { viewport: { width: 1366, height: 768 } });
  await eventually(() => page.locator("#player").evaluate((player) => player.step > 0), true);
  const controls = await page
    .locator(":is(a, button, input, select, textarea, summary):visible:not(.strip *)")
    .evaluateAll((all) =>
      all
        .filter((one) => one.checkVisibility() && one.getBoundingClientRect().top < innerHeight)
        .map((one) => one.id || one.ariaLabel || one.textContent),
    );
  assert.ok(controls.length >= 15 && controls.length <= 24, controls.join());
});

for (const [width, height] of [
  [360, 640],
  [390, 844],
]) {
  test(`a ${width}×${height} phone shows the board and the start of the text box`, async () => {
    const page = await openPlayground("", { ...PHONE, viewport: { width, height } });
    const [board, box] = [
      await page.locator("canvas").boundingBox(),
      await page.locator("#text").boundingBox(),
    ];
    assert.ok(board.height > 150 && box.y + 30 < height, `${board.height} ${box.y}`);
  });
}

test("the site's styles take every size of type, gap and corner from the scales", () => {
  const folder = new URL("../src/page/", import.meta.url);
  const sheets = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".css"));
  const raw = /^\s*(font-size|(row-|column-)?gap|padding[a-z-]*|margin[a-z-]*|border-radius):.*\dpx.*/gm;
  assert.ok(sheets.length > 10 && "  gap: 7px;".match(raw));
  assert.deepEqual(
    sheets.flatMap((name) => readFileSync(new URL(name, folder), "utf8").match(raw) ?? []),
    [],
  );
});
