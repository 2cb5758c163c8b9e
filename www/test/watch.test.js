import assert from "node:assert/strict";
import { test } from "node:test";
import { ELEVEN, NINETY_FIVE, SMALL, SMALL_CODE, TRAP, unsolvableBoard } from "./support/boards.js";
import {
  canvasPixels,
  eventually,
  frames,
  openPlayground,
  openPost,
  press,
  pressInside,
  says,
  share,
  toLastStep,
} from "./support/browser.js";
import { blob, COLORS, marbleCells } from "./support/pixels.js";
import { goPublic, snippet } from "./support/share.js";

const HEADLINE = ".headline strong";
const seek = (page, time) => page.locator("#player").evaluate((player, time) => player.seek(time), time);
const step = (page) => page.locator("#player").evaluate((player) => player.step);

test("the page opens solved, and each preset teaches what it says", async () => {
  const page = await openPlayground();
  await says(page, HEADLINE, "Solved in 7 tilts");
  for (const [name, headline, output] of [
    ["Blue follows red in", "Solved in 4 tilts", "4"],
    ["Exactly 10", "Solved in 10 tilts", "10"],
    ["Exactly 11", "This board needs 11 tilts, the limit is 10", "-1"],
    ["Unsolvable", /^Unsolvable: red never reaches a hole/, "-1"],
    ["Blue as a brake", "Solved in 7 tilts", "7"],
  ]) {
    await pressInside(page, name);
    await says(page, HEADLINE, headline);
    await says(page, "samp", output);
  }
  await page.fill("#text", (await page.inputValue("#text")).replace("B", "."));
  await says(page, HEADLINE, /^Unsolvable/);
});

test("a pasted board is solved and played to the end on the canvas", async () => {
  const page = await openPlayground();
  await page.fill("#text", SMALL);
  await says(page, HEADLINE, "Solved in 2 tilts");
  assert.deepEqual(marbleCells(await canvasPixels(page), 6), { red: [1, 1], blue: [1, 4] });
  await press(page, "Step forward");
  await eventually(() => step(page), 1);
  assert.deepEqual(marbleCells(await canvasPixels(page), 6), { red: [2, 1], blue: [1, 4] });
  await says(page, ".sentence", "Down: blue stays put, red stops at the wall.");
  await page.locator("#player").getByRole("button", { name: "Play" }).click();
  await eventually(() => step(page), 2);
  assert.deepEqual(marbleCells(await canvasPixels(page), 6), { red: null, blue: [1, 4] });
  await page.selectOption("#problem", "15644");
  await says(page, "samp", "2\nDR");
});

test("marbles roll together, the low side is marked, and red shrinks into the hole", async () => {
  const page = await openPlayground(`board=${TRAP}&moves=U`);
  await seek(page, 0.55);
  const picture = await canvasPixels(page);
  const [red, blue] = [blob(picture, 7, COLORS.red), blob(picture, 7, COLORS.blue)];
  assert.ok(red.y < 4.3 && red.y > 3.3 && blue.y < 4.3 && blue.y > 1.7, `${red.y} ${blue.y}`);
  const topWall = { ...picture, height: Math.floor(picture.height / 6) };
  const chevrons = blob(topWall, 7, COLORS.accent);
  assert.ok(chevrons.area > 0.05 && Math.abs(chevrons.x - 3.5) < 0.1, JSON.stringify(chevrons));

  const sinking = await openPlayground(`board=${SMALL_CODE}`);
  const inHole = [];
  for (let time = 1.3; time < 1.66; time += 0.03) {
    await seek(sinking, time);
    const { x, area } = blob(await canvasPixels(sinking), 6, COLORS.red);
    if (Math.abs(x - 2.5) < 0.1) inHole.push(area);
  }
  assert.ok(inHole.length > 1 && inHole.at(-1) < inHole[0] / 2, `${inHole}`);
});

test("buttons, keys, scrubber and strip all move through the steps", async () => {
  const page = await openPlayground(`board=${ELEVEN}`);
  for (const [act, expected] of [
    [() => toLastStep(page), 11],
    [() => press(page, "Step back"), 10],
    [() => page.keyboard.press("Home"), 0],
    [() => page.keyboard.press("ArrowRight"), 1],
    [() => press(page, "4 L"), 4],
    [() => page.getByRole("slider").fill("7"), 7],
    [() => page.keyboard.press("ArrowLeft"), 6],
  ]) {
    await act();
    await eventually(() => step(page), expected);
  }
  await says(page, ".strip [aria-current]", "6 R");
});

test("a 95-tilt board plays to its end", async () => {
  const page = await openPlayground(`board=${NINETY_FIVE}&problem=15653&step=93`);
  await page.getByLabel("Speed").selectOption("4");
  await page.locator("#player").evaluate((player) => player.play());
  await eventually(() => step(page), 95);
  await says(page, ".sentence", /red drops into the hole.*Solved!/);
});

test("an error points at its place, and keeps the text", async () => {
  const page = await openPlayground(`board=${SMALL_CODE}`);
  const typed = SMALL.replace("B", "<");
  await page.fill("#text", typed);
  await says(page, "#messages .bad", /^Line 3, column 5: “<”/);
  await says(page, "#marker mark", "<");
  await press(page, "Show me");
  assert.deepEqual(await page.locator("#text").evaluate((box) => [box.value, box.selectionStart]), [
    typed,
    typed.indexOf("<"),
  ]);
});

test("a long search shows progress and can be cancelled", async () => {
  const page = await openPlayground();
  await page.fill("#text", unsolvableBoard(100, 64));
  await says(page, HEADLINE, /^Searching… [1-9]/);
  await press(page, "Cancel");
  await says(page, HEADLINE, "Search cancelled");
  assert.equal(await page.locator("#player .frame:focus").count(), 1);
});

test("the canvas is sharp, fits, follows the theme, and rests while idle", async () => {
  const page = await openPlayground("", { deviceScaleFactor: 2 });
  const fit = () =>
    page.locator("canvas").evaluate((canvas) => {
      const { width, height } = canvas.getBoundingClientRect();
      return [
        canvas.width / width,
        width <= canvas.parentNode.clientWidth && height <= canvas.parentNode.clientHeight,
      ];
    });
  await eventually(fit, [2, true]);
  await page.setViewportSize({ width: 400, height: 600 });
  await eventually(fit, [2, true]);

  const isLight = async () => blob(await canvasPixels(page), 9, (r, g, b) => r + g + b > 650).area > 20;
  await eventually(isLight, true);
  await page.emulateMedia({ colorScheme: "dark" });
  await eventually(isLight, false);

  await press(page, "Step forward");
  await eventually(() => step(page), 1);
  await page.evaluate(() => {
    window.paints = 0;
    CanvasRenderingContext2D.prototype.clearRect = () => window.paints++;
  });
  await frames(page, 20);
  assert.equal(await page.evaluate(() => window.paints), 0);
  await seek(page, 2);
  assert.equal(await page.evaluate(() => window.paints), 1);
});

test("a board with no win shades where red can go, and plays an attempt that loses", async () => {
  const page = await openPlayground("board=me1-5x7-O1RBw-wwwww-5");
  await says(page, ".sentence", /shaded cells\. Press ▶ to see an attempt that loses/);
  const picture = await canvasPixels(page);
  const isShaded = (row, col) => {
    const [x, y] = [col + 0.15, row + 0.85].map((cells) => Math.round((cells * picture.width) / 7));
    const [red, green] = picture.data.slice((y * picture.width + x) * 4);
    return red - green > 25;
  };
  assert.deepEqual(
    [isShaded(1, 2), isShaded(1, 3), isShaded(1, 4), isShaded(3, 2)],
    [true, true, false, false],
  );
  await toLastStep(page);
  await says(page, ".sentence", /^Left: red drops.*blue drops.*That loses/);

  // The small script has no room for it, so the dialog hands out the full one.
  await share(await goPublic(page, "board=me1-3x6-O1RB"));
  assert.match(await snippet(page), /marble-escape-full\.js/);
  const post = await openPost('<marble-escape board="me1-3x6-O1RB"></marble-escape>');
  await says(post, ".sentence", "No sequence of tilts wins this board.");
});
