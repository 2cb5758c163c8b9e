import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

/** Bytes, gzipped. */
const BUDGETS = { "marble-escape.js": 60000, "marble-escape-full.js": 102000 };

for (const [name, budget] of Object.entries(BUDGETS)) {
  test(`${name} is within its budget`, (context) => {
    const size = gzipSync(readFileSync(new URL(`../dist/${name}`, import.meta.url)), { level: 9 }).length;
    context.diagnostic(`${size} of ${budget} bytes`);
    assert.ok(size < budget, `${size} bytes`);
  });
}
