import assert from "node:assert/strict";
import { test } from "node:test";
import { firstLoad, gzippedSize } from "../build/first-load.js";

/** Bytes, gzipped. These catch growth that no one meant. The benchmark has the targets. */
const BUDGETS = [
  ["marble-escape.js", ["marble-escape.js"], 84000],
  ["marble-escape-full.js", ["marble-escape-full.js"], 245000],
  ["the playground's first load", firstLoad(), 200000],
];

for (const [name, scripts, budget] of BUDGETS) {
  test(`${name} is within its budget`, (context) => {
    const size = gzippedSize(...scripts);
    context.diagnostic(`${size} of ${budget} bytes`);
    assert.ok(size > 0 && size < budget, `${size} bytes`);
  });
}
