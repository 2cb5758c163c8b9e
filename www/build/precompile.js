// `precompile.js FOLDER/NAME.pch`: precompiles a header that most C++ solutions include, with the page's own clang.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { commands } from "@yowasp/clang";
import { COMMON_FLAGS, headerFiles, PRECOMPILED, PRECOMPILED_STANDARD } from "../src/runners/c/flags.js";
import { root } from "./shell.js";

const everything = readFileSync(join(root, "crate/judge/harnesses/stdc++.h"), "utf8");
const words = [
  PRECOMPILED_STANDARD,
  ...COMMON_FLAGS,
  "-fpch-instantiate-templates",
  "-xc++-header",
  "first.h",
];
await commands.clang(undefined, {}, { fetchProgress() {} });
const [output] = process.argv.slice(2);
const header = Reflect.get(PRECOMPILED, basename(output, ".pch"));
const made = await commands["clang++"]([...words, "-o", "made.pch"], headerFiles(header, everything));
writeFileSync(output, /** @type {Uint8Array} */ (made?.["made.pch"]));
