// A seeded sample of the mutation test. `npm run bench -- mutants` measures the whole.

import assert from "node:assert/strict";
import { test } from "node:test";
import { measure } from "../../www/test/mutants/figures.js";

test("the boards and the causes meet their targets on programs with one small edit", async (context) => {
  for (const { title, target, of, misses } of await measure({ wrongPrograms: 48, boards: 1000 })) {
    context.diagnostic(`${title}: ${of - misses.length} of ${of}`);
    assert.ok(
      of >= 20 && 1 - misses.length / of >= target,
      `${title}: missed\n${misses.map(({ edit }) => edit).join("\n")}`,
    );
  }
});
