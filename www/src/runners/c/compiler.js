// A worker that holds clang. It never runs what it compiles, so one serves many programs.

// First, since clang takes hold of `fetch` as it loads.
import "../offline.js";
import { commands, Exit } from "@yowasp/clang";
import STDCXX from "#harnesses/stdc++.h";
import { unpack } from "../offline.js";
import { serve } from "../serve.js";
import { COMMON_FLAGS, headerFiles, NO_CHECKS } from "./flags.js";
import { withCheckedIncrements } from "./increments.js";
import { withProbes } from "./probes.js";

/** @import { Tree } from "@yowasp/clang" */

/** GCC, which the judge has, allows these, and clang can't be told to. */
const BEYOND_US =
  /(?<=cannot use ')\w+(?=' with exceptions disabled)|variable-sized object|(?<=')(?:ext|bits|tr1)\/.*(?=' file not found)|(?<=')(?:unistd|sys\/\w+)\.h(?=' file not found)/;
/** An object file holds every global array whole, and the linker's memory holds that. */
const LARGEST_OBJECT_MB = 512;
const LINKING = [
  // With the stack first, overflowing it traps. `wasi.js` supplies sbrk, to know when memory runs out.
  "-Wl,--stack-first,-z,stack-size=8388608,--wrap=sbrk,--allow-undefined-file=imports.txt",
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
  ...["-o", "a.wasm"],
];

/** @typedef {{ made?: Tree, printed: Blob, said: string }} ToolResult It has made nothing if it failed. */

/** @type {(tool: keyof typeof commands, words: string[], files: Tree) => Promise<ToolResult>} */
async function call(tool, words, files) {
  /** @type {Record<"stdout" | "stderr", BlobPart[]>} */
  const parts = { stdout: [], stderr: [] };
  /** @type {Tree | undefined} */
  let made;
  try {
    made = await commands[tool](words, files, {
      stdout: (bytes) => bytes && parts.stdout.push(bytes.slice()),
      stderr: (bytes) => bytes && parts.stderr.push(bytes.slice()),
    });
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { made, printed: new Blob(parts.stdout), said: await new Blob(parts.stderr).text() };
}

/** @type {(job: import("../../engine/types.js").Build & { hasProbes?: boolean, precompiled?: { header: string, file: Blob } }) => Promise<object>} */
async function compile(job) {
  const { language, fileName, flags, precompiled, checks } = job;
  const checkable = checks ? withCheckedIncrements(job.source) : job.source;
  const source = job.hasProbes ? withProbes({ ...job, source: checkable }) : checkable;
  const tool = language === "c" ? "clang" : "clang++";
  const words = [
    ...flags,
    ...COMMON_FLAGS,
    ...(precompiled ? ["-include-pch", "first.pch"] : []),
    ...["-gline-tables-only", "-ferror-limit=8", fileName],
    // Local bounds would need another precompiled header.
    ...(checks ? ["-fno-sanitize=local-bounds"] : ["-include", "no-checks.h"]),
    // The object goes to standard output. Clang's file system copies a whole file at each write,
    // which takes minutes for the zeros of a large global array.
    ...["-c", "-o", "-"],
  ];
  const unpacked = precompiled && (await new Response(unpack(precompiled.file)).arrayBuffer());
  const compiled = await call(tool, words, {
    [fileName]: source,
    "no-checks.h": NO_CHECKS,
    ...headerFiles(precompiled?.header ?? "", STDCXX),
    ...(unpacked && { "first.pch": new Uint8Array(unpacked) }),
  });
  const megabytes = Math.round(compiled.printed.size / 2 ** 20);
  if (megabytes > LARGEST_OBJECT_MB) return { ending: "unsupported", status: `static ${megabytes} MB` };
  const { made, said } = compiled.made ? await link(tool, compiled.printed, checks) : compiled;
  if (made) return { module: made["a.wasm"] };
  // Each header that is skipped as precompiled stays open, and this clang can open only so many files.
  if (precompiled && /fatal error: (?!'.*' file not found|too many)/.test(said))
    return compile({ ...job, precompiled: undefined });
  const lacking = said.match(BEYOND_US)?.[0];
  return { ending: lacking ? "unsupported" : "crashed", status: lacking, errors: said };
}

/** @type {(tool: keyof typeof commands, object: Blob, checks?: string) => Promise<ToolResult>} */
async function link(tool, object, checks) {
  return call(tool, ["-w", "a.o", ...(checks ? ["-xc", "checks.c"] : []), ...LINKING], {
    "a.o": new Uint8Array(await object.arrayBuffer()),
    "checks.c": checks ?? "",
    "imports.txt": "__wrap_sbrk\n",
  });
}

/** @type {(place: { module: Uint8Array, offsets: string[] }) => Promise<object>} */
async function locate({ module, offsets }) {
  const files = { "a.wasm": module };
  // A browser counts from the start of the module, and the table of lines from the start of its code.
  const sections = await call("objdump", ["-h", "a.wasm"], files);
  const code = (await sections.printed.text()).match(/ CODE +\w+ (\w+)/)?.[1];
  const addresses = offsets.map((offset) => `0x${(Number(offset) - Number(`0x${code}`)).toString(16)}`);
  const { printed } = await call("addr2line", ["-i", "-s", "-e", "a.wasm", ...addresses], files);
  return { output: await printed.text() };
}

serve(async () => {
  await commands.clang(undefined, {}, { fetchProgress() {} });
  return { load: (job) => ("offsets" in job ? locate(job) : compile(job)) };
});
