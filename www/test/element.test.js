// The element's interface: attributes, methods, properties, events and CSS variables.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TEN, TRAP } from "./support/boards.js";
import { canvasPixels, eventually, frames, openPost, press, says } from "./support/browser.js";
import { blob } from "./support/pixels.js";
import { onPlayer, player } from "./support/player.js";

test("methods, properties and events", async () => {
  const page = await openPost(player('speed="8"'));
  const log = await onPlayer(page, async (player) => {
    const log = [player.moves, player.step];
    for (const type of ["step", "end"])
      document.addEventListener(type, ({ detail }) => log.push([type, detail]));
    player.play();
    await new Promise((resolve) => document.addEventListener("end", resolve));
    player.step = 0;
    return log;
  });
  const won = { step: 2, move: "R", outcome: "won" };
  const start = { step: 0, move: null, outcome: null };
  assert.deepEqual(log, [
    "DR",
    0,
    ["step", { step: 1, move: "D", outcome: "moved" }],
    ["step", won],
    ["end", won],
    ["step", start],
  ]);
});

test("it follows its attributes, and keeps calls made before it is ready", async () => {
  const page = await openPost(player());
  const set = (attributes) =>
    onPlayer(
      page,
      async (player, attributes) => {
        for (const pair of Object.entries(attributes)) player.setAttribute(...pair);
        await player.ready;
        return [player.moves, player.step];
      },
      attributes,
    );
  assert.deepEqual(await set({ step: "1" }), ["DR", 1]);
  assert.deepEqual(await set({ board: TRAP, step: "3" }), ["RULD", 3]);
  await onPlayer(page, (player) => player.seek(2));
  assert.deepEqual(await set({ lang: "ko" }), ["RULD", 2]);
  assert.deepEqual(await set({ moves: "LR" }), ["L", 1]);
  await says(page, ".headline strong", "첫 번째 기울이기에서 파랑이 빠집니다");
  const early = await page.evaluate(async (board) => {
    const player = document.createElement("marble-escape");
    player.setAttribute("board", board);
    player.seek(4);
    document.body.append(player);
    await player.ready;
    return player.step;
  }, TEN);
  assert.equal(early, 4);
});

test("it loops over a range, with the author's captions and no controls", async () => {
  const page = await openPost(
    `<marble-escape autoplay loop="1-3" speed="9" controls="none">${TEN}<p data-step="2">&lt;b&gt;mine</p></marble-escape>`,
  );
  const steps = await onPlayer(
    page,
    (player) =>
      new Promise((resolve) => {
        const steps = [];
        player.addEventListener("step", ({ detail }) => steps.push(detail.step) === 7 && resolve(steps));
      }),
  );
  assert.match(steps.join(""), /^(23|3)?(123)+(1|12)?$/);
  await onPlayer(page, (player) => player.seek(2));
  await says(page, ".sentence", "<b>mine");
  assert.equal(await page.locator("marble-escape button:visible").count(), 0);
});

test("CSS variables theme it, even when they change later", async () => {
  const page = await openPost(player());
  await page.addStyleTag({ content: "body { --marble-escape-wall: rgb(0 128 0) }" });
  await eventually(
    async () => blob(await canvasPixels(page), 6, (r, g, b) => r === 0 && g === 128 && b === 0).area > 8,
    true,
  );
});

test("a game goes on through changes of attribute, even in mid-tilt", async () => {
  const page = await openPost(player('mode="play" speed="0.2"'));
  await press(page, "Down");
  await press(page, "Right");
  const end = await onPlayer(page, (player) => {
    player.lang = "ko";
    player.setAttribute("speed", "9");
    return new Promise((resolve) =>
      player.addEventListener("end", ({ detail }) => resolve([player.moves, detail.outcome])),
    );
  });
  assert.deepEqual(end, ["DR", "won"]);
});

test("it tells its host where it stands, and where its board is", async () => {
  const before = () => {
    window.told = {};
    for (const type of ["viewchange", "boardlayout"])
      addEventListener(type, ({ detail }) => Object.assign(window.told, { [type]: detail }));
  };
  const page = await openPost(player('mode="play" moves="L" sequence="r"'), { before });
  await press(page, "Down");
  await eventually(() => page.evaluate(() => window.told.viewchange), {
    moves: "LD",
    step: "",
    sequence: "r",
  });
  await frames(page);
  const [host, board] = await Promise.all(
    ["marble-escape", "canvas"].map((name) => page.locator(name).boundingBox()),
  );
  const { width, height } = board;
  assert.deepEqual(await page.evaluate(() => window.told.boardlayout), {
    left: board.x - host.x,
    top: board.y - host.y,
    width,
    height,
  });
});
