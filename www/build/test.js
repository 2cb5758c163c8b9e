// The Rust tests, then the tests of the built package and site.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

run("cargo", ["test", "--locked", "--workspace"]);
const files = readdirSync(join(root, "www/test")).filter((name) => name.endsWith(".test.js"));
run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((name) => join("www/test", name))]);
