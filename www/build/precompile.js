// `precompile.js OUTPUT`: precompiles the header that most C++ solutions include, with the page's own clang.

import { writeFileSync } from "node:fs";
import { commands } from "@yowasp/clang";
import { COMMON_FLAGS, PRECOMPILED } from "../src/runners/c/flags.js";

await commands.clang(undefined, {}, { fetchProgress() {} });
const { standard, files } = PRECOMPILED;
const words = [
  standard,
  ...COMMON_FLAGS,
  "-fpch-instantiate-templates",
  "-xc++-header",
  ...Object.keys(files),
];
const made = await commands["clang++"]([...words, "-o", "made.pch"], files);
writeFileSync(process.argv[2], /** @type {Uint8Array} */ (made?.["made.pch"]));
