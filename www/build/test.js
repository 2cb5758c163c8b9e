// The Rust tests, then the tests of the built package and site. With folders or files, only their tests.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { run as runTests } from "node:test";
import { spec } from "node:test/reporters";
import { installChromium } from "./chromium.js";
import { root, run } from "./shell.js";

const given = process.argv.slice(2);
await installChromium();
if (given.length === 0) run("cargo", ["test", "--locked", "--workspace", "--quiet"]);

/** @param {string} path */
const testsAt = (path) =>
  path.endsWith(".test.js")
    ? [path]
    : readdirSync(path)
        .filter((name) => name.endsWith(".test.js"))
        .map((name) => join(path, name));
const files = (given.length > 0 ? given : ["www/test"]).flatMap((path) => testsAt(join(root, path)));
// Node would leave a core idle, and these tests spend much of their time waiting.
runTests({ files, concurrency: Math.min(availableParallelism() + 1, 6) })
  .on("test:fail", () => {
    process.exitCode = 1;
  })
  .compose(new spec())
  .pipe(process.stdout);
