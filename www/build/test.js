// The Rust tests, then the tests of the built package and site. With a folder, only the tests in it.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { run as runTests } from "node:test";
import { spec } from "node:test/reporters";
import { root, run } from "./shell.js";

const [folder = "www/test"] = process.argv.slice(2);
if (folder === "www/test") run("cargo", ["test", "--locked", "--workspace"]);

const files = readdirSync(join(root, folder)).flatMap((name) =>
  name.endsWith(".test.js") ? join(root, folder, name) : [],
);
// Node would leave a core idle, and these tests spend much of their time waiting.
runTests({ files, concurrency: Math.min(availableParallelism(), 4) })
  .on("test:fail", () => {
    process.exitCode = 1;
  })
  .compose(new spec())
  .pipe(process.stdout);
