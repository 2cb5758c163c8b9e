// The parser's cases, against the wasm that ships.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, parseAll } from "marble-escape";
import { openPost } from "./support/browser.js";

await init();
const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../crate/tests/data/${name}.json`, import.meta.url), "utf8"));
const CASES = [...read("pasted"), ...read("posts")];

test("the package reads every case as listed", () => {
  assert.equal(CASES.length, 100);
  for (const { name, text, boards, stated, mayBeUnread, note, error, line, column } of CASES) {
    const entries = parseAll(text);
    if (error) {
      const found = entries[0].error;
      assert.deepEqual([found.code, line && found.line, column && found.column], [error, line, column], name);
      continue;
    }
    assert.deepEqual(
      entries.map((entry) => entry.board?.rows),
      boards,
      name,
    );
    assert.deepEqual(
      entries.map((entry, i) => entry.stated ?? (mayBeUnread ? stated[i] : null)),
      stated ?? boards.map(() => null),
      name,
    );
    if (note) assert.equal(entries[0].board.notes[0].code, note, name);
  }
});

for (const script of ["marble-escape.js", "marble-escape-full.js"]) {
  test(`${script} shows the first board of every case, or its error`, async () => {
    const page = await openPost("<marble-escape></marble-escape>", { script });
    const shown = await page.locator("marble-escape").evaluate(
      async (player, texts) => {
        const shown = [];
        for (const text of texts) {
          let code;
          const note = ({ detail }) => {
            code = detail.code;
          };
          player.addEventListener("boarderror", note);
          player.setAttribute("board", text);
          await player.ready;
          player.removeEventListener("boarderror", note);
          shown.push(code ?? player.shadowRoot.querySelector(".unseen").textContent.match(/^#.*/gm));
        }
        return shown;
      },
      CASES.map(({ text }) => text),
    );
    assert.deepEqual(
      shown,
      CASES.map(({ boards, error }) => error ?? boards[0]),
    );
  });
}
