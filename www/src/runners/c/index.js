// The page's side of compiling C and C++.

import { download } from "../download.js";
import { asRun, Process } from "../process.js";
import { PRECOMPILED, PRECOMPILED_STANDARD } from "./flags.js";

/** @type {Process | undefined} It is kept, since it grows faster as the browser optimises it. */
let compiler;
/** @type {Map<string, string>} The lines for each stack of the last module. */
const located = new Map();
/** @type {Map<string, Record<string, unknown>>} So that running a program on another input needs no compiling. */
const compiled = new Map();
const KEPT_BUILDS = 8;

/** @type {(job: object, signal: AbortSignal, onBytes?: import("../download.js").OnBytes, onStart?: () => void) => Promise<Record<string, unknown>>} */
async function ask(job, signal, onBytes, onStart) {
  const kept = compiler;
  compiler = undefined;
  const isUsable = await kept?.isAlive();
  if (!isUsable) kept?.end();
  const process = (isUsable && kept) || (await Process.take("clang", signal, onBytes));
  try {
    await process.started(signal);
    onStart?.();
    const reply = await process.load(job, signal);
    compiler = process;
    return reply;
  } finally {
    if (compiler !== process) process.end();
  }
}

/**
 * @param {import("../../engine/types.js").Build & { hasProbes?: boolean }} build
 * @param {AbortSignal} signal
 * @param {import("../download.js").OnBytes} [onBytes]
 * @param {() => void} [onStart]
 */
export async function compile(build, signal, onBytes, onStart) {
  located.clear();
  const key = JSON.stringify(build);
  const reply =
    compiled.get(key) ??
    (await ask(
      { ...build, precompiled: await precompiledFor(build, signal, onBytes) },
      signal,
      onBytes,
      onStart,
    ));
  compiled.set(key, reply);
  for (const old of [...compiled.keys()].slice(0, -KEPT_BUILDS)) compiled.delete(old);
  return { module: reply.module instanceof Uint8Array ? reply.module : undefined, result: asRun(reply) };
}

/** @type {(build: import("../../engine/types.js").Build, signal: AbortSignal, onBytes?: import("../download.js").OnBytes) => Promise<object | undefined>} */
async function precompiledFor({ source, flags }, signal, onBytes) {
  const included = [...source.matchAll(/^[ \t]*#[ \t]*include[ \t]*<(.*?)>/gm)].map((found) => found[1]);
  const name = /** @type {const} */ (["everything", "iostream"]).find((name) =>
    included.includes(PRECOMPILED[name]),
  );
  if (!name || !flags.includes(PRECOMPILED_STANDARD)) return undefined;
  // With no network, it is only slower without.
  const files = await download(name, signal, onBytes).catch(() => undefined);
  return files && { header: PRECOMPILED[name], file: files[`${name}.pch`] };
}

/**
 * After a trap, the error output ends with U+0002 and offsets into the module. This makes them lines of the source.
 * @type {(errors: string, module: Uint8Array, signal: AbortSignal) => Promise<string>}
 */
export async function withLines(errors, module, signal) {
  const at = errors.lastIndexOf("\n\x02");
  if (at < 0) return errors;
  const stack = errors.slice(at + 2);
  if (!located.has(stack) && /^(0x\w+ ?)+$/.test(stack)) {
    const { output } = asRun(await ask({ module, offsets: stack.split(" ") }, signal));
    const lines = new Set(output.match(/^solution\.\w+:[1-9]\d*/gm));
    located.set(stack, [...lines].map((line) => `\n    at ${line}`).join(""));
  }
  return errors.slice(0, at) + (located.get(stack) ?? "");
}
