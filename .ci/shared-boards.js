// Runs other people's boards, which lie outside the project, through the built wasm.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { answer, init, solve } from "../dist/npm/index.js";

const folder = new URL("../../shared/boards/", import.meta.url);
const COUNTS = { judge: 63, "many-marbles": 72, long: 2 };

if (existsSync(folder)) {
  await init();
  for (const [name, count] of Object.entries(COUNTS)) {
    const boards = JSON.parse(readFileSync(new URL(`${name}.json`, folder), "utf8"));
    assert.ok(boards.length >= count, `${name}.json has only ${boards.length} boards`);
    for (const { id, rows, moves } of boards) {
      const solution = solve({ rows });
      assert.deepEqual([solution.status, solution.moves], [moves ? "solved" : "unsolvable", moves], id);
      const text = [`${rows.length} ${rows[0].length}`, ...rows].join("\n");
      assert.equal(answer(text), moves && moves.length <= 10 ? `${moves.length}` : "-1", id);
    }
    console.log(`Shared boards, ${name}: all ${boards.length} give the listed moves.`);
  }
} else {
  console.log("Shared boards: NOT RUN, because ../shared/boards is absent.");
}
