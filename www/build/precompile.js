// `precompile.js FOLDER`: precompiles the headers that most C++ solutions include, with the page's own clang.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { commands } from "@yowasp/clang";
import { COMMON_FLAGS, headerFiles, PRECOMPILED, PRECOMPILED_STANDARD } from "../src/runners/c/flags.js";
import { root } from "./shell.js";

const everything = readFileSync(join(root, "crate/harnesses/stdc++.h"), "utf8");
const words = [
  PRECOMPILED_STANDARD,
  ...COMMON_FLAGS,
  "-fpch-instantiate-templates",
  "-xc++-header",
  "first.h",
];
await commands.clang(undefined, {}, { fetchProgress() {} });
for (const [name, header] of Object.entries(PRECOMPILED)) {
  const made = await commands["clang++"]([...words, "-o", "made.pch"], headerFiles(header, everything));
  writeFileSync(join(process.argv[2], `${name}.pch`), /** @type {Uint8Array} */ (made?.["made.pch"]));
}
