// Running a program outside the judge's session: once on some input, or with a recorder.

import { newSession, nextRequest } from "../engine/tools/session.js";
import { LANGUAGES } from "../shared/languages.js";
import { compile, withLines } from "./c/index.js";
import { asRun, Process } from "./process.js";

/** @import { Submission } from "../engine/tools/session.js" */
/** @import { Build, RecordingRequest, Recorded, Run } from "../engine/types.js" */
/** @import { RuntimeName } from "./download.js" */

/** A recorder slows a program, and WebAssembly does too. */
const PATIENCE = 4;

/** @type {(build: Build, hasProbes: boolean, signal: AbortSignal) => Promise<{ process?: Process, module?: Uint8Array, result: Run }>} */
async function start(build, hasProbes, signal) {
  const runtime = /** @type {RuntimeName} */ (LANGUAGES[build.language].runtime);
  const compiled =
    runtime === "clang" ? await compile({ ...build, ...(hasProbes && { hasProbes }) }, signal) : undefined;
  if (compiled && !compiled.module) return compiled;
  const process = await Process.take(compiled ? "wasi" : runtime, signal);
  signal.addEventListener("abort", () => process.end());
  const result = asRun(await process.load(compiled?.module ?? build.source, signal));
  return { process, module: compiled?.module, result };
}

/**
 * The judge's session knows how to build a program, so this follows one as far as its first run.
 * @type {<T>(submission: Submission, signal: AbortSignal, use: (build: Build, started: Awaited<ReturnType<typeof start>>, limitMs: number) => Promise<T>) => Promise<T | { errors: string }>}
 */
async function built(submission, signal, use) {
  const session = newSession(submission);
  /** @type {[Build, Awaited<ReturnType<typeof start>>] | undefined} */
  let last;
  try {
    for (;;) {
      const request = await nextRequest(session, signal);
      if (request.kind !== "build") return { errors: session.report("").errors };
      last?.[1].process?.end();
      last = [request.build, await start(request.build, false, signal)];
      if (last[1].result.ending === "finished") return await use(...last, session.limitMs());
      session.built(last[1].result);
    }
  } finally {
    last?.[1].process?.end();
    session.free();
  }
}

/** @type {(submission: Submission, input: string, signal: AbortSignal) => Promise<Run>} If it doesn't compile, the run has only errors. */
export const runOnce = (submission, input, signal) =>
  built(submission, signal, async (_, { process, module }, limitMs) => {
    for await (const run of process?.run([input], 2 * limitMs, signal) ?? [])
      return module ? { ...run, errors: await withLines(run.errors, module, signal) } : run;
    return {};
  });

/** @type {(submission: Submission, requests: RecordingRequest[], signal: AbortSignal) => Promise<Recorded[]>} Those that could be made. */
export async function record(submission, requests, signal) {
  /** @type {Recorded[]} */
  const recorded = [];
  await built(submission, signal, async (build, plain, limitMs) => {
    let { process } = plain.module ? await start(build, true, signal) : plain;
    try {
      for (const request of requests) {
        if (process?.isSpent) ({ process } = await start(build, true, signal));
        const made = await process?.record(request, PATIENCE * limitMs, signal);
        if (made) recorded.push({ input: request.input, ...made });
      }
    } finally {
      process?.end();
    }
  });
  return recorded;
}
