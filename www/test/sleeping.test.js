// A post with many players: those far from the screen do nothing, and nobody can tell.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL_CODE, TRAP } from "./support/boards.js";
import { eventually, frames, open, says, site } from "./support/browser.js";

const FAR = '<div style="height:5000px"></div>';
const player = (attributes = "", board = TRAP) =>
  `<marble-escape board="${board}" style="display:block;height:520px" ${attributes}></marble-escape>`;

/** Counts every way that a script has of being called later, and every canvas that is painted. */
function countWork() {
  window.work = 0;
  const counted = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...args) {
      window.work++;
      return original.apply(this, args);
    };
  };
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) counted(window, name);
  counted(MessagePort.prototype, "postMessage");
  counted(CanvasRenderingContext2D.prototype, "fill");
  window.errors = [];
  addEventListener("boarderror", ({ detail }) => window.errors.push(detail.code));
}

/** Unlike `openPost`, this asks nothing of the players, which would wake them. */
async function openQuietly(body, script = "marble-escape.js") {
  const html = `<script src="${site.url}${script}" defer></script>${player("", SMALL_CODE)}${body}`;
  const page = await open(site.host(html), { before: countWork });
  await says(page, ".headline strong", "Solved in 2 tilts");
  // By then the sleeping players have checked their attributes.
  await page.waitForTimeout(250);
  await frames(page, 10);
  return page;
}

const awake = (page) =>
  page.$$eval("marble-escape", (all) =>
    all.flatMap((one, i) => (one.shadowRoot.querySelector("canvas") ? i : [])),
  );

test("of 30 players, only those near the screen are shown, and scrolling wakes others", async () => {
  const page = await openQuietly(player().repeat(29));
  await eventually(() => awake(page), [0, 1, 2, 3]);
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  await page.keyboard.press("End");
  await says(page, "marble-escape:last-of-type .headline strong", "Solved in 4 tilts");
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
});

test("the second player on screen waits for the first's paint, even if a script has asked for the first", async () => {
  const ask = `<script>
    addEventListener("DOMContentLoaded", async () => {
      const players = [...document.querySelectorAll("marble-escape")];
      await players[0].ready;
      window.shownFirst = players.map((one) => one.shadowRoot.querySelector("canvas") !== null);
    });
  </script>`;
  const page = await openQuietly(player() + ask);
  assert.deepEqual(await page.evaluate(() => window.shownFirst), [true, false]);
  await eventually(() => awake(page), [0, 1]);
});

test("a sleeping player with no height of its own holds the room that it will need", async () => {
  const page = await openQuietly(`${FAR}<marble-escape id="far" board="${TRAP}"></marble-escape>`);
  const height = () => page.locator("#far").evaluate((one) => one.offsetHeight);
  const asleep = await height();
  assert.deepEqual(await awake(page), [0]);
  await page.locator("#far").evaluate((one) => one.ready);
  assert.deepEqual([asleep, await height()], [520, 520]);
});

test("an idle post does no work, even with a looping player that has been scrolled past", async () => {
  const page = await openQuietly(`${FAR}${player("autoplay loop")}`);
  const workInAWhile = async () => {
    const before = await page.evaluate(() => window.work);
    await page.waitForTimeout(400);
    return (await page.evaluate(() => window.work)) - before;
  };
  assert.equal(await workInAWhile(), 0);
  await page.evaluate(() => scrollTo(0, 1e5));
  await eventually(async () => (await workInAWhile()) > 0, true);
  await page.evaluate(() => scrollTo(0, 0));
  await eventually(workInAWhile, 0);
});

test("a sleeping player answers as a waking one would", async () => {
  const page = await openQuietly(FAR + player('step="2"').repeat(5));
  assert.deepEqual(await awake(page), [0]);
  const answers = await page.$$eval("marble-escape", async ([, first, second, third, fourth]) => {
    const atOnce = [first.moves, second.step];
    const stepped = new Promise((resolve) => third.addEventListener("step", ({ detail }) => resolve(detail)));
    third.seek(3);
    await fourth.ready;
    return [...atOnce, await stepped];
  });
  assert.deepEqual(answers, ["RULD", 2, { step: 3, move: "L", outcome: "moved" }]);
  assert.deepEqual(await awake(page), [0, 1, 2, 3, 4]);
});

for (const attributes of ['step="1"', 'mode="play" moves="RULD" step="1"']) {
  test(`a script can't tell a sleeping player from one that is awake: ${attributes}`, async () => {
    const page = await openQuietly(FAR + player(attributes).repeat(10));
    const results = await page.$$eval("marble-escape", async ([, ...players]) => {
      const uses = [
        (one) => one.seek(3),
        (one) => [one.step++, one.step++],
        (one) => one.setAttribute("step", 4),
        (one) => [one.setAttribute("speed", 2), one.setAttribute("step", 2)],
        (one) => Object.assign(one, { moves: "RU" }),
      ];
      const outcome = async (one, use) => {
        const events = [];
        for (const name of ["step", "end"])
          one.addEventListener(name, ({ detail }) => events.push(`${name} ${detail.step}`));
        use(one);
        const atOnce = [one.step, one.moves];
        await one.ready;
        return { atOnce, later: [one.step, one.moves], events };
      };
      const results = { asleep: [], awake: [] };
      for (const use of uses) {
        const [sleeper, woken] = players.splice(0, 2);
        await woken.ready;
        results.awake.push(await outcome(woken, use));
        if (!sleeper.shadowRoot.querySelector("canvas")) results.asleep.push(await outcome(sleeper, use));
      }
      return results;
    });
    assert.deepEqual(results.asleep, results.awake);
    assert.deepEqual(results.asleep[2], {
      atOnce: [4, "RULD"],
      later: [4, "RULD"],
      events: ["step 4", "end 4"],
    });
  });
}

test("a sleeping player follows its attributes, and reports bad ones", async () => {
  const page = await openQuietly(FAR + player() + player("", "me1-9x9-R") + player('speed="fast"'));
  await eventually(() => page.evaluate(() => window.errors), ["bad-code", "bad-attribute"]);
  const sleeper = page.locator("marble-escape").nth(1);
  await sleeper.evaluate((one, board) => one.setAttribute("board", board), SMALL_CODE);
  await frames(page);
  assert.deepEqual(await awake(page), [0]);
  await sleeper.scrollIntoViewIfNeeded();
  await says(sleeper, ".headline strong", "Solved in 2 tilts");
});

test("Tab reaches a player that was asleep, and wakes no other", async () => {
  const page = await openQuietly(`<a href="#">before</a>${FAR}${player('id="far"')}${FAR}${player()}`);
  await page.getByText("before", { exact: true }).focus();
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "far");
  assert.deepEqual(await awake(page), [0, 1]);
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("#far button:focus").count(), 1);
});

test("printing wakes every player", async () => {
  const page = await openQuietly(FAR + player().repeat(3));
  await page.pdf();
  assert.deepEqual(await awake(page), [0, 1, 2, 3]);
});

test("a player in a closed section is shown when that opens", async () => {
  const page = await openQuietly(`<details><summary>Answer</summary>${player()}</details>`);
  await page.getByText("Answer", { exact: true }).click();
  await says(page, "details .headline strong", "Solved in 4 tilts");
});

test("a sleeping player's captions are in the page's text, for Find and for screen readers", async () => {
  const captioned = player('id="far"').replace("><", '><p data-step="2">Blue is the brake.</p><');
  const page = await openQuietly(FAR + captioned);
  assert.deepEqual(await awake(page), [0]);
  assert.match(await page.locator("#far").ariaSnapshot(), /Blue is the brake/);
  assert.equal(await page.evaluate(() => window.find("Blue is the brake")), true);
});
