// A worker that holds clang. It never runs what it compiles, so one serves many programs.

// First, since clang takes hold of `fetch` as it loads.
import "../offline.js";
import { commands, Exit } from "@yowasp/clang";
import STDCXX from "#harnesses/stdc++.h";
import { unpack } from "../offline.js";
import { serve } from "../serve.js";
import { COMMON_FLAGS, headerFiles, NO_CHECKS } from "./flags.js";
import { withCheckedIncrements } from "./increments.js";
import { mayHaveLargeArray, placeLargeArrays } from "./large-arrays.js";
import { withProbes } from "./probes.js";

/** @import { Tree } from "@yowasp/clang" */

/** GCC, which the judge has, allows these, and clang can't be told to. */
const BEYOND_US =
  /(?<=cannot use ')\w+(?=' with exceptions disabled)|variable-sized object|(?<=')(?:ext|bits|tr1)\/.*(?=' file not found)|(?<=')(?:unistd|sys\/\w+)\.h(?=' file not found)/;
const STACK_BYTES = 8 * 2 ** 20;
const LINKING = [
  // With the stack first, overflowing it traps. `wasi.js` supplies sbrk, to know when memory runs out.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--wrap=sbrk,--allow-undefined-file=imports.txt`,
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  ...["-o", "a.wasm"],
];
const IMPORTS = { "imports.txt": "__wrap_sbrk\n" };

/** @type {(tool: keyof typeof commands, words: string[], files: Tree) => Promise<{ made?: Tree, said: string }>} */
async function call(tool, words, files) {
  const decoder = new TextDecoder();
  let said = "";
  const listen = (/** @type {Uint8Array | null} */ bytes) => {
    said += bytes ? decoder.decode(bytes, { stream: true }) : "";
  };
  try {
    return { made: await commands[tool](words, files, { stdout: listen, stderr: listen }), said };
  } catch (error) {
    if (error instanceof Exit) return { said };
    throw error;
  }
}

/** @type {(job: import("../../engine/types.js").Build & { hasProbes?: boolean, precompiled?: { header: string, file: Blob } }) => Promise<object>} */
async function compile(job) {
  const { language, fileName, flags, precompiled, checks } = job;
  const checkable = checks ? withCheckedIncrements(job.source) : job.source;
  const source = job.hasProbes ? withProbes({ ...job, source: checkable }) : checkable;
  const tool = language === "c" ? "clang" : "clang++";
  // With a sanitizer's flag, the linker would ask for its library.
  const isInTwoStages = checks || mayHaveLargeArray(job.source);
  const words = [
    ...flags,
    ...COMMON_FLAGS,
    ...(precompiled ? ["-include-pch", "first.pch"] : []),
    ...["-gline-tables-only", "-ferror-limit=8", fileName],
    // Local bounds would need another precompiled header.
    ...(checks ? ["-fno-sanitize=local-bounds"] : ["-include", "no-checks.h"]),
    ...(isInTwoStages ? ["-S", "-emit-llvm", "-o", "a.ll"] : LINKING),
  ];
  const unpacked = precompiled && (await new Response(unpack(precompiled.file)).arrayBuffer());
  let { made, said } = await call(tool, words, {
    [fileName]: source,
    "no-checks.h": NO_CHECKS,
    ...IMPORTS,
    ...headerFiles(precompiled?.header ?? "", STDCXX),
    ...(unpacked && { "first.pch": new Uint8Array(unpacked) }),
  });
  if (made && isInTwoStages) ({ made, said } = await link(tool, made["a.ll"], checks));
  if (made) return { module: made["a.wasm"] };
  // Each header that is skipped as precompiled stays open, and this clang can open only so many files.
  if (precompiled && /fatal error: (?!'.*' file not found|too many)/.test(said))
    return compile({ ...job, precompiled: undefined });
  const lacking = said.match(BEYOND_US)?.[0];
  return { ending: lacking ? "unsupported" : "crashed", status: lacking, errors: said };
}

/** @type {(tool: keyof typeof commands, made: Tree[string], checks?: string) => ReturnType<typeof call>} From LLVM assembly that is optimised already. */
function link(tool, made, checks = "") {
  const text = typeof made === "string" ? made : new TextDecoder().decode(/** @type {Uint8Array} */ (made));
  const { assembly, end } = placeLargeArrays(text, STACK_BYTES);
  const words = ["-w", "-O2", "-Xclang", "-disable-llvm-passes", "a.ll", "-xc", "checks.c"];
  const files = { "a.ll": assembly, "checks.c": checks, ...IMPORTS };
  return call(tool, [...words, `-Wl,--global-base=${end}`, ...LINKING], files);
}

/** @type {(place: { module: Uint8Array, offsets: string[] }) => Promise<object>} */
async function locate({ module, offsets }) {
  const files = { "a.wasm": module };
  // A browser counts from the start of the module, and the table of lines from the start of its code.
  const code = (await call("objdump", ["-h", "a.wasm"], files)).said.match(/ CODE +\w+ (\w+)/)?.[1];
  const addresses = offsets.map((offset) => `0x${(Number(offset) - Number(`0x${code}`)).toString(16)}`);
  const { said } = await call("addr2line", ["-i", "-s", "-e", "a.wasm", ...addresses], files);
  return { output: said };
}

serve(async () => {
  await commands.clang(undefined, {}, { fetchProgress() {} });
  return { load: (job) => ("offsets" in job ? locate(job) : compile(job)) };
});
