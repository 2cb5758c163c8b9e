// Does what the judge's session asks, in workers.

import { nextRequest } from "../engine/tools/session.js";
import { LANGUAGES } from "../shared/languages.js";
import { compile, withLines } from "./c/index.js";
import { download } from "./download.js";
import { asRun, Process } from "./process.js";

/** @import { Build, Run, Session } from "../engine/types.js" */
/** @typedef {{ phase: "fetching", done: number, total: number } | { phase: "starting" | "compiling" | "running" }} Progress */

/** WebAssembly is slower than the judge's machine, so a run's last try gets this multiple of the limit. */
const GRACE = 2;
/** A run is tried once more only if it would get this much more time. */
const WORTH_A_TRY = 1.3;

/** @type {(session: Session, signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<void>} */
export async function judge(session, signal, onProgress) {
  const runner = new Runner(session, signal, onProgress);
  try {
    for (;;) {
      const request = await nextRequest(session, signal);
      if (request.kind === "done") return;
      if (request.kind === "build") session.built(await runner.build(request.build));
      else await runner.run(request.inputs, request.isolation !== "shared");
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
  /** For one run, by the clock. It grows when a run needs more. */
  #patienceMs = 0;
  /** How much of a core a worker got, when that was last measured. */
  #share = 1;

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
    this.#patienceMs ||= session.limitMs();
    this.onProgress({ phase: "running" });
    // A module gets a new instance for each input as it is.
    const isAlone = isFresh && this.#runtime !== "wasi";
    for (let index = 0, isWanted = true; index < inputs.length && isWanted; ) {
      const process =
        !this.#process || this.#process.isSpent || isAlone ? (await this.#restart()).process : this.#process;
      const next = inputs.slice(index, isAlone ? index + 1 : undefined);
      for await (const first of process.run(next, this.#patienceMs, signal)) {
        const mayNeedLonger = first.ending === "timed-out" && first.status !== "timers";
        const run = mayNeedLonger ? await this.#retry(inputs[index], first) : first;
        run.ms *= this.#share;
        if (typeof this.#program !== "string")
          run.errors = await withLines(run.errors, this.#program, signal);
        signal.throwIfAborted();
        isWanted &&= session.record(index++, run, performance.now() - this.#firstRunAt);
        this.onProgress({ phase: "running" });
      }
    }
  }

  /**
   * A page has no CPU clock. So after a time-out this measures how busy the machine is, and allows for that.
   * @type {(input: string, timedOut: Required<Run>) => Promise<Required<Run>>}
   */
  async #retry(input, timedOut) {
    let run = timedOut;
    while (run.ending === "timed-out") {
      const { process } = await this.#restart();
      const share = await process.share(this.signal);
      const wanted = (this.session.limitMs() * GRACE) / share;
      if (wanted < this.#patienceMs * WORTH_A_TRY) break;
      [this.#patienceMs, this.#share] = [wanted, share];
      for await (run of process.run([input], wanted, this.signal));
    }
    return run;
  }

  end() {
    if (!this.#process) return;
    this.#process.end();
    Process.prepare(this.#runtime);
  }
}
