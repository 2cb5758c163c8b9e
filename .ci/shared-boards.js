// `shared-boards.js FOLDER`: runs other people's boards, which lie outside the project, through the built wasm.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { answer, init, solve } from "../dist/npm/index.js";

const COUNTS = { judge: 63, "many-marbles": 72, long: 2 };

await init();
for (const [name, count] of Object.entries(COUNTS)) {
  const boards = JSON.parse(readFileSync(join(process.argv[2], `${name}.json`), "utf8"));
  assert.ok(boards.length >= count, `${name}.json has only ${boards.length} boards`);
  for (const { id, rows, moves } of boards) {
    const solution = solve({ rows });
    assert.deepEqual([solution.status, solution.moves], [moves ? "solved" : "unsolvable", moves], id);
    const text = [`${rows.length} ${rows[0].length}`, ...rows].join("\n");
    assert.equal(answer(text), moves && moves.length <= 10 ? `${moves.length}` : "-1", id);
  }
  console.log(`Shared boards, ${name}: all ${boards.length} give the listed moves.`);
}
