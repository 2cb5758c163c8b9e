// A worker that holds clang. It never runs what it compiles, so one serves many programs.

import { commands, Exit } from "@yowasp/clang";
import STDCXX from "#harnesses/stdc++.h";
import { serve } from "../serve.js";
import { COMMON_FLAGS, PRECOMPILED } from "./flags.js";

/** @import { Tree } from "@yowasp/clang" */

/** GCC, which the judge has, only warns of these. */
const TOLERATED = [
  "c++11-narrowing",
  "register",
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
  "return-mismatch",
  "reserved-user-defined-literal",
];
/** GCC allows these too, and clang can't be told to. */
const BEYOND_US =
  /(?<=cannot use ')\w+(?=' with exceptions disabled)|variable-sized object|(?<=')(?:ext|bits|tr1)\/.*(?=' file not found)|(?<=')(?:unistd|sys\/\w+)\.h(?=' file not found)/;
const LINKING = [
  // With the stack first, overflowing it traps. `wasi.js` supplies sbrk, to know when memory runs out.
  "-Wl,--stack-first,-z,stack-size=8388608,--wrap=sbrk,--allow-undefined-file=imports.txt",
  "-lwasi-emulated-process-clocks",
  "-lwasi-emulated-signal",
];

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

/** @type {(build: import("../../engine/session.js").Build, precompiled: Uint8Array) => Promise<object>} */
async function compile({ language, fileName, source, flags }, precompiled) {
  const usesIt =
    flags.includes(PRECOMPILED.standard) && /^\s*#\s*include\s*<(iostream|bits\/stdc\+\+\.h)>/m.test(source);
  const words = [
    ...flags,
    ...COMMON_FLAGS,
    ...(usesIt ? ["-include-pch", "iostream.pch"] : []),
    ...TOLERATED.map((warning) => `-Wno-${warning}`),
    ...["-w", "-gline-tables-only", "-ferror-limit=8", "-isystem", "extra", fileName, "-o", "a.wasm"],
    ...LINKING,
  ];
  const { made, said } = await call(language === "c" ? "clang" : "clang++", words, {
    [fileName]: source,
    extra: { bits: { "stdc++.h": STDCXX } },
    "imports.txt": "__wrap_sbrk\n",
    ...(usesIt && { ...PRECOMPILED.files, "iostream.pch": precompiled }),
  });
  if (made) return { module: made["a.wasm"] };
  const lacking = said.match(BEYOND_US)?.[0];
  return { ending: lacking ? "unsupported" : "crashed", status: lacking, errors: said };
}

/** @type {(place: { module: Uint8Array, offsets: string[] }) => Promise<object>} */
async function locate({ module, offsets }) {
  const { said } = await call("addr2line", ["-i", "-s", "-e", "a.wasm", ...offsets], { "a.wasm": module });
  return { output: said };
}

serve(async () => {
  await commands.clang(undefined, {}, { fetchProgress() {} });
  const precompiled = new Uint8Array(await (await fetch("iostream.pch")).arrayBuffer());
  return { load: (job) => ("offsets" in job ? locate(job) : compile(job, precompiled)) };
});
