import assert from "node:assert/strict";
import { test } from "node:test";
import { ELEVEN, SMALL, SMALL_CODE, TRAP } from "./support/boards.js";
import {
  clipboard,
  eventually,
  hash,
  open,
  openPlayground,
  press,
  pressInside,
  says,
  share,
} from "./support/browser.js";

test("a link holds the board, problem and step, and opens on them", async () => {
  const page = await openPlayground(`board=${ELEVEN}`);
  await page.selectOption("#problem", "15653");
  await press(page, "3 U");
  await share(page, "Link");
  await press(page, "Copy link");
  await press(page, "Close");
  await eventually(() => clipboard(page), new RegExp(`index.html#board=${ELEVEN}&problem=15653&step=3$`));
  const reader = await open(await clipboard(page));
  await says(reader, ".strip [aria-current]", "3 U");
  await says(reader, "samp", "11");
});

test("the query works too, with a board as text", async () => {
  const page = await open(`index.html?board=${encodeURIComponent(SMALL)}&moves=LD&step=1&lang=ko`);
  await says(page, ".sentence", "왼쪽: 빨강은 제자리에 있고, 파랑은 빨강에 막혀 멈춥니다.");
});

test("a game in progress survives a reload", async () => {
  const page = await openPlayground(`mode=play&board=${TRAP}`);
  await press(page, "Right");
  await press(page, "Up");
  await eventually(() => hash(page), { board: TRAP, mode: "play", moves: "RU" });
  await page.reload();
  await says(page, ".headline strong", "2 tilts · best 4");
});

test("Back undoes a choice or a run of typing, and Forward redoes it", async () => {
  const page = await openPlayground(`board=${SMALL_CODE}`);
  await pressInside(page, "Exactly 11");
  await page.locator("#text").pressSequentially("abc");
  await page.goBack();
  await eventually(() => page.inputValue("#text"), /^8 9\n[#.ORB\n]+$/);
  await page.goBack();
  await eventually(() => page.inputValue("#text"), SMALL);
  await says(page, ".headline strong", "Solved in 2 tilts");
  await page.goForward();
  await says(page, ".headline strong", /needs 11 tilts/);
});

test("half-typed text survives a reload where storage is blocked", async () => {
  const before = () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  };
  const page = await openPlayground(`board=${SMALL_CODE}`, { before });
  await page.fill("#text", "4 6\n######\n#R.");
  await press(page, "한국어");
  await page.reload();
  await says(page, "#no-board strong", "입력을 고쳐야 답을 구할 수 있습니다");
  assert.equal(await page.inputValue("#text"), "4 6\n######\n#R.");
});

test("a damaged link says so, and the page still works", async () => {
  const page = await openPlayground("board=me1-4x6-R2B-1O&mode=<b>");
  await says(page, "#messages .bad", /damaged or cut short/);
  await says(page, "#toast", "Ignored mode=<b> in the link.");
  await pressInside(page, "Blue as a brake");
  await says(page, ".headline strong", "Solved in 7 tilts");
});

test("a link can stand partway through a game, or play by itself", async () => {
  const page = await openPlayground(`mode=play&board=${TRAP}&moves=RULD&step=1`);
  await press(page, "2 U");
  await eventually(() => hash(page), { board: TRAP, mode: "play", moves: "RULD", step: "2" });
  await says(await openPlayground(`board=${TRAP}&autoplay&speed=9`), ".sentence", /Solved!/);
});

test("each paste is a step for Back", async () => {
  const page = await openPlayground();
  for (const text of [SMALL, TRAP]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.locator("#text").selectText();
    await page.keyboard.press("ControlOrMeta+v");
  }
  await page.goBack();
  await eventually(() => page.inputValue("#text"), SMALL);
});

test("where the clipboard is refused, the whole text is there to copy by hand", async () => {
  const page = await openPlayground("", {
    before: () => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    },
  });
  await share(page, "Link");
  await press(page, "Copy as a block");
  assert.match(await page.locator(".by-hand textarea").inputValue(), /^```marble\n.*```\n$/s);
});
