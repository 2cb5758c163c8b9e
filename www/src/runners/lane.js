// One built program, and the worker that runs it. A worker that has had to be stopped is replaced.

import { LANGUAGES } from "../shared/languages.js";
import { compile, withLines } from "./c/index.js";
import { download } from "./download.js";
import { asRun, Process } from "./process.js";

/** @import { Build, Recorded, RecordingRequest, Run } from "../engine/types.js" */
/** @import { OnBytes, RuntimeName } from "./download.js" */

/** WebAssembly is slower than the judge's machine, so a run gets this multiple of the limit. */
const GRACE = 2;
/** A run is tried once more only if it would get this much more time. */
const WORTH_A_TRY = 1.3;
/** A recorder slows a program, and WebAssembly does too. */
const PATIENCE_OF_RECORDING = 4;

export class Lane {
  #runtime;
  #program;
  #limitMs;
  #signal;
  /** @type {Process | undefined} */
  #process;
  /** For one run, by the clock. It grows when a run needs more. */
  #patienceMs;
  /** How much of a core the worker got, when that was last measured. */
  #share = 1;

  /**
   * @param {RuntimeName} runtime
   * @param {string | Uint8Array} program the source, or for C the module
   * @param {number} limitMs
   * @param {AbortSignal} signal
   */
  constructor(runtime, program, limitMs, signal) {
    this.#runtime = runtime;
    this.#program = program;
    this.#limitMs = limitMs;
    this.#patienceMs = GRACE * limitMs;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#process?.end());
  }

  /**
   * It gives a lane only if the program could be built.
   * @param {Build & { hasProbes?: boolean }} build
   * @param {{ limitMs: number, signal: AbortSignal, onBytes?: OnBytes, onCompile?: () => void }} how
   * @returns {Promise<{ lane?: Lane, result: Required<Run> }>}
   */
  static async build(build, { limitMs, signal, onBytes, onCompile }) {
    const runtime = /** @type {RuntimeName} */ (LANGUAGES[build.language].runtime);
    let lane = new Lane(runtime, build.source, limitMs, signal);
    if (runtime === "clang") {
      // Fetched first, so that once clang has arrived nothing more is needed.
      await download("wasi", signal);
      const { module, result } = await compile(build, signal, onBytes, onCompile);
      if (!module) return { result };
      lane = new Lane("wasi", module, limitMs, signal);
    }
    const { result } = await lane.#restart(onBytes);
    if (result.ending === "finished") return { lane, result };
    lane.end();
    return { result };
  }

  /** Another worker for the same program. */
  clone() {
    return new Lane(this.#runtime, this.#program, this.#limitMs, this.#signal);
  }

  /** @param {OnBytes} [onBytes] */
  async #restart(onBytes) {
    this.#process?.end();
    const process = await Process.take(this.#runtime, this.#signal, onBytes);
    this.#process = process;
    return { process, result: asRun(await process.load(this.#program, this.#signal)) };
  }

  async #usable() {
    return this.#process && !this.#process.isSpent ? this.#process : (await this.#restart()).process;
  }

  /**
   * Runs the first of `inputs`, and as many more as fit in a moment.
   * @param {string[]} inputs
   * @param {boolean} isFresh whether each needs a new harness
   */
  async *run(inputs, isFresh) {
    // A module gets a new instance for each input as it is.
    const isAlone = isFresh && this.#runtime !== "wasi";
    const process = isAlone ? (await this.#restart()).process : await this.#usable();
    let index = 0;
    for await (const first of process.run(
      isAlone ? inputs.slice(0, 1) : inputs,
      this.#patienceMs,
      this.#signal,
    )) {
      const mayNeedLonger = first.ending === "timed-out" && first.status !== "timers";
      const run = mayNeedLonger ? await this.#retry(inputs[index], first) : first;
      index++;
      yield await this.#located({ ...run, ms: run.ms * this.#share });
    }
  }

  /** @type {(input: string, onPrint?: (text: string) => void) => Promise<Run>} */
  async runOnce(input, onPrint) {
    const process = await this.#usable();
    for await (const run of process.run([input], GRACE * this.#limitMs, this.#signal, onPrint))
      return this.#located(run);
    return {};
  }

  /** @param {Required<Run>} run */
  async #located(run) {
    if (typeof this.#program === "string") return run;
    return { ...run, errors: await withLines(run.errors, this.#program, this.#signal) };
  }

  /**
   * A page has no CPU clock. So after a time-out this measures how busy the machine is, and allows for that.
   * @type {(input: string, timedOut: Required<Run>) => Promise<Required<Run>>}
   */
  async #retry(input, timedOut) {
    let run = timedOut;
    while (run.ending === "timed-out") {
      const { process } = await this.#restart();
      const share = await process.share(this.#signal);
      const wanted = (this.#limitMs * GRACE) / share;
      if (wanted < this.#patienceMs * WORTH_A_TRY) break;
      this.#patienceMs = wanted;
      this.#share = share;
      for await (run of process.run([input], wanted, this.#signal));
    }
    return run;
  }

  /** @type {(build: Build, requests: RecordingRequest[]) => Promise<Recorded[]>} Those that could be made. `build` is of this program. */
  async record(build, requests) {
    if (requests.length === 0) return [];
    const how = { limitMs: this.#limitMs, signal: this.#signal };
    // Python and JavaScript get their probes as they run.
    const { lane } =
      this.#runtime === "wasi" ? await Lane.build({ ...build, hasProbes: true }, how) : { lane: this };
    if (!lane) return [];
    /** @type {Recorded[]} */
    const recorded = [];
    for (const request of requests) {
      const process = await lane.#usable();
      const made = await process.record(request, PATIENCE_OF_RECORDING * this.#limitMs, this.#signal);
      if (made) recorded.push({ input: request.input, isChecked: request.isChecked, ...made });
    }
    if (lane !== this) lane.end();
    return recorded;
  }

  /** It leaves a worker ready for the next program. */
  end() {
    if (!this.#process) return;
    this.#process.end();
    this.#process = undefined;
    Process.prepare(this.#runtime);
  }
}
