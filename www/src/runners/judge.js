// Does what the judge's session asks, in workers.

import { nextRequest } from "../engine/tools/session.js";
import { LANGUAGES } from "../shared/languages.js";
import { compile, withLines } from "./c/index.js";
import { download } from "./download.js";
import { asRun, Process } from "./process.js";

/** @import { Build, Session } from "../engine/types.js" */
/** @typedef {{ phase: "fetching", done: number, total: number } | { phase: "starting" | "compiling" | "running" }} Progress */

/** WebAssembly is slower than the judge's machine, so a run is stopped only at this multiple of the limit. */
const GRACE = 2;

/** @type {(session: Session, signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<void>} */
export async function judge(session, signal, onProgress) {
  const runner = new Runner(session, signal, onProgress);
  try {
    for (;;) {
      const request = await nextRequest(session, signal);
      if (request.kind === "done") return;
      if (request.kind === "build") session.built(await runner.build(request.build));
      else await runner.run(request.inputs, request.isFresh);
    }
  } finally {
    runner.end();
  }
}

class Runner {
  /** @type {import("./download.js").RuntimeName} */
  #runtime = "javascript";
  /** @type {string | Uint8Array} The source, or for C the module. */
  #program = "";
  /** @type {Process | undefined} */
  #process;
  #firstRunAt = 0;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   * @param {(progress: Progress) => void} onProgress
   */
  constructor(session, signal, onProgress) {
    this.session = session;
    this.signal = signal;
    this.onProgress = onProgress;
  }

  /** @type {import("./download.js").OnBytes} */
  #onBytes = (done, total) =>
    this.onProgress(done < total ? { phase: "fetching", done, total } : { phase: "starting" });

  /** @param {Build} build */
  async build(build) {
    this.onProgress({ phase: "starting" });
    const runtime = /** @type {import("./download.js").RuntimeName} */ (LANGUAGES[build.language].runtime);
    if (runtime !== "clang") {
      [this.#runtime, this.#program] = [runtime, build.source];
    } else {
      // Fetched first, so that once clang has arrived nothing more is needed.
      await download("wasi", this.signal);
      const onStart = () => this.onProgress({ phase: "compiling" });
      const { module, result } = await compile(build, this.signal, this.#onBytes, onStart);
      if (!module) return result;
      [this.#runtime, this.#program] = ["wasi", module];
    }
    return (await this.#restart()).result;
  }

  async #restart() {
    this.#process?.end();
    const process = await Process.take(this.#runtime, this.signal, this.#onBytes);
    this.#process = process;
    return { process, result: asRun(await process.load(this.#program, this.signal)) };
  }

  /** @type {(inputs: string[], isFresh: boolean) => Promise<void>} */
  async run(inputs, isFresh) {
    const { session, signal } = this;
    this.#firstRunAt ||= performance.now();
    // A module gets a new instance for each input as it is.
    const isAlone = isFresh && this.#runtime !== "wasi";
    for (let index = 0, isWanted = true; index < inputs.length && isWanted; ) {
      const process =
        !this.#process || this.#process.isSpent || isAlone ? (await this.#restart()).process : this.#process;
      const next = inputs.slice(index, isAlone ? index + 1 : undefined);
      for await (const run of process.run(next, session.limitMs() * GRACE, signal)) {
        if (typeof this.#program !== "string")
          run.errors = await withLines(run.errors, this.#program, signal);
        signal.throwIfAborted();
        isWanted &&= session.record(index++, run, performance.now() - this.#firstRunAt);
        this.onProgress({ phase: "running" });
      }
    }
  }

  end() {
    if (!this.#process) return;
    this.#process.end();
    Process.prepare(this.#runtime);
  }
}
