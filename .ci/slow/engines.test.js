// A smoke test of the script, the judge and Write in the two other browser engines.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../../www/build/test-server.js";
import { SMALL_CODE } from "../../www/test/support/boards.js";
import { program, WRONG_STEP_BACK } from "../../www/test/support/programs.js";
import { ENGINES } from "../support/engines.js";

const site = await serve();
after(site.close);
const post = site.host(
  `<script src="${site.url}marble-escape.js"></script><marble-escape speed="8" board="${SMALL_CODE}"></marble-escape>`,
);

/** Plays to the end, noting whether red's starting cell is red before and after. */
async function play() {
  const player = document.querySelector("marble-escape");
  await player.ready;
  const canvas = player.shadowRoot.querySelector("canvas");
  const cell = canvas.width / 6;
  const isRed = () => {
    const [red, green] = canvas.getContext("2d").getImageData(1.25 * cell, 1.5 * cell, 1, 1).data;
    return red > 180 && green < 90;
  };
  const before = isRed();
  player.play();
  await new Promise((resolve) => player.addEventListener("end", resolve));
  return [player.moves, player.step, before, isRed()];
}
const PLAYED = ["DR", 2, true, false];

/** Opens a file in the judge, and waits for what it says. */
async function judge(source) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
  while (!document.querySelector(".cm-editor")) await pause();
  const input = document.querySelector("input[name=source]");
  const chosen = new DataTransfer();
  chosen.items.add(new File([source], "a.py"));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change"));
  while (!document.querySelector(".report[data-state=ended]")) await pause();
  const report = document.querySelector(".report");
  return [
    report.dataset.verdict ?? report.textContent,
    report.querySelector("[data-mistake]")?.dataset.mistake,
  ];
}

/** Opens a draft, and leaves Publish at its steps. It gives the sizes of the images that were made. */
async function publish(draft) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
  while (!document.querySelector(".draft .cm-editor")) await pause();
  const input = document.querySelector(".draft input[type=file]");
  const chosen = new DataTransfer();
  chosen.items.add(new File([draft], "post.md"));
  input.files = chosen.files;
  input.dispatchEvent(new Event("change"));
  while (!document.querySelector(".article .figure > button")) await pause();
  document.querySelector("button[value=publish]").click();
  while (!document.querySelector(".publish")) await pause();
  const images = [...document.querySelectorAll(".uploads img")];
  await Promise.all(images.map((image) => image.decode()));
  document.body.insertAdjacentHTML("afterbegin", '<textarea id="blog"></textarea>');
  return images.map((image) => image.naturalWidth);
}
const draftFor = (platform) =>
  `---\nplatform: ${platform}\n---\n\n## Mine\n\n\`\`\`marble\n${SMALL_CODE}\n\`\`\`\n\n\`\`\`marble\nstep: 1\n${SMALL_CODE}\n\`\`\`\n`;
const pasted = async () => document.querySelector("#blog").value;

const WRONG = program("distances.py", ...WRONG_STEP_BACK);
const JUDGED = ["wrong-answer", "wrong-step-back"];

for (const name of ["Firefox", "WebKit"]) {
  test(name, { timeout: 240000 }, async (context) => {
    const browser = await ENGINES[name](context);
    await browser.visit(post);
    assert.deepEqual(await browser.run(play), PLAYED);
    await browser.visit(`${site.url}#mode=judge`);
    assert.deepEqual(await browser.run(judge, WRONG), JUDGED);

    // Tistory's HTML is copied after its script has been fetched, which WebKit is strict about.
    for (const [platform, widths, text] of [
      ["velog", [600, 600], /^## Mine\n\n\*\*\[Put image 1 here/],
      ["tistory", [600], /^<h2>Mine<\/h2>.*<marble-escape .*<script/s],
    ]) {
      await browser.visit(`${site.url}index.html?${platform}#mode=write&lang=en`);
      assert.deepEqual(await browser.run(publish, draftFor(platform)), widths);
      await browser.click(".publish .primary");
      await sleep(1000);
      await browser.pasteInto("#blog");
      assert.match(await browser.run(pasted), text);
    }
  });
}
