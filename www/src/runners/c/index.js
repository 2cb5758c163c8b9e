// The page's side of compiling C and C++.

import { asRun, Process } from "../process.js";

/** @type {Process | undefined} It is kept, since it grows faster as the browser optimises it. */
let compiler;
/** @type {Map<string, string>} The lines for each stack of the last module. */
const located = new Map();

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
 * @param {import("../../engine/session.js").Build} build
 * @param {AbortSignal} signal
 * @param {import("../download.js").OnBytes} onBytes
 * @param {() => void} onStart
 */
export async function compile(build, signal, onBytes, onStart) {
  located.clear();
  const reply = await ask(build, signal, onBytes, onStart);
  return { module: reply.module instanceof Uint8Array ? reply.module : undefined, result: asRun(reply) };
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
