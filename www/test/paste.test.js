import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL } from "./support/boards.js";
import { clipboard, eventually, openPlayground, press, says, share } from "./support/browser.js";

test("a board in a comment is read, its guesses are shown, and it copies as judge input", async () => {
  const page = await openPlayground();
  await page.fill("#text", "# 6 4\n# ######\n# #R..B#\n# #.0###\n# ######");
  await says(page, "#messages", /digit 0 as the hole.*columns, then rows/);
  await share(page, "Link");
  await press(page, "Copy as judge input");
  await press(page, "Close");
  await eventually(() => clipboard(page), SMALL);
});

test("an open border offers to add the wall, and loses no piece", async () => {
  const page = await openPlayground();
  for (const [text, walled] of [
    ["R..B\n.O##", SMALL.slice(4, -1)],
    [SMALL.replace("#.O", "..O"), SMALL],
  ]) {
    await page.fill("#text", text);
    await press(page, "Add the wall");
    assert.equal(await page.inputValue("#text"), walled);
  }
});

test("a UTF-16 file can be opened, and a file can be dropped", async () => {
  const page = await openPlayground();
  const buffer = Buffer.from(`\uFEFF${SMALL.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.setInputFiles("#file", { name: "input.txt", mimeType: "text/plain", buffer });
  await eventually(() => page.inputValue("#text"), SMALL);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["####\n#RO#\n####"], "dropped.txt"));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await says(page, ".headline strong", "Solved in 1 tilt");
});
