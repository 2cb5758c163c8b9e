// Does what the judge's session asks, in workers.

import { nextRequest } from "../engine/tools/session.js";
import { Lane } from "./lane.js";

/** @import { Build, Recorded, RecordingRequest, Session } from "../engine/types.js" */
/** @typedef {{ phase: "fetching", done: number, total: number } | { phase: "starting" | "compiling" | "running" }} Progress */
/** @typedef {(requests: RecordingRequest[]) => Promise<Recorded[]>} Recorder */

/** Each worker takes memory, and a moment to start. */
const MOST_LANES = 4;
/** More workers are started once the boards that are left would take one this long. */
const WORTH_SPREADING_MS = 2000;
/** A worker is given about this much work at a time, so that none is left with the last of it. */
const SHARE_OF_WORK_MS = 100;

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @param {(record: Recorder) => Promise<void>} [explain] called as failures come, and at the end
 */
export async function judge(session, signal, onProgress, explain) {
  const runner = new Runner(session, signal, onProgress);
  try {
    for (;;) {
      const request = await nextRequest(session, signal);
      if (request.kind === "build") session.built(await runner.build(request.build));
      else if (request.kind === "run") await runner.run(request.inputs, request.isolation !== "shared");
      else await explain?.(runner.record);
      if (request.kind === "done") return;
    }
  } finally {
    runner.end();
  }
}

class Runner {
  /** @type {Lane[]} */
  #lanes = [];
  /** @type {{ plain?: Build, checked?: Build }} */
  #builds = {};
  /** The time that running boards has taken, without builds and explanations. */
  #spentMs = 0;
  /** What a board takes, as far as is known. */
  #boardMs = SHARE_OF_WORK_MS;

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

  /** @param {Build} build */
  async build(build) {
    const { signal, onProgress } = this;
    onProgress({ phase: "starting" });
    const { lane, result } = await Lane.build(build, {
      limitMs: this.session.limitMs(),
      signal,
      onBytes: (done, total) =>
        onProgress(done < total ? { phase: "fetching", done, total } : { phase: "starting" }),
      onCompile: () => onProgress({ phase: "compiling" }),
    });
    if (lane) {
      this.end();
      this.#lanes = [lane];
      this.#builds[build.checks ? "checked" : "plain"] = build;
    }
    return result;
  }

  /** @type {Recorder} */
  record = async (requests) => {
    const [lane] = this.#lanes;
    const { plain, checked } = this.#builds;
    /** @type {(build: Build | undefined, isChecked: boolean) => Promise<Recorded[]>} */
    const recordWith = async (build, isChecked) =>
      build
        ? lane.record(
            build,
            requests.filter((request) => request.isChecked === isChecked),
          )
        : [];
    return [...(await recordWith(plain, false)), ...(await recordWith(checked, true))];
  };

  /** @type {(inputs: string[], isFresh: boolean) => Promise<void>} */
  async run(inputs, isFresh) {
    const started = performance.now() - this.#spentMs;
    const waiting = [...inputs.keys()];
    let runs = 0;
    let runMs = 0;
    let isWanted = true;
    /** @type {Promise<void>[]} */
    const workers = [];

    /** @param {Lane} lane */
    const work = async (lane) => {
      while (isWanted && waiting.length > 0) {
        const taken = waiting.splice(0, Math.ceil(SHARE_OF_WORK_MS / this.#boardMs));
        for await (const run of lane.run(
          taken.map((index) => inputs[index]),
          isFresh,
        )) {
          this.signal.throwIfAborted();
          this.#spentMs = performance.now() - started;
          isWanted = this.session.record(Number(taken.shift()), run, this.#spentMs) && isWanted;
          runMs += run.ms;
          this.#boardMs = Math.max(runMs / ++runs, SHARE_OF_WORK_MS / 200);
          this.onProgress({ phase: "running" });
        }
        waiting.unshift(...taken);
        if (isWanted && runs > 1 && waiting.length * this.#boardMs > WORTH_SPREADING_MS) spread();
      }
    };
    const spread = () => {
      while (workers.length < Math.min(navigator.hardwareConcurrency, MOST_LANES)) {
        this.#lanes[workers.length] ??= this.#lanes[0].clone();
        const worker = work(this.#lanes[workers.length]);
        // It is awaited below, perhaps after it has failed.
        worker.catch(() => {});
        workers.push(worker);
      }
    };

    this.onProgress({ phase: "running" });
    workers.push(work(this.#lanes[0]));
    for (const worker of workers) await worker;
  }

  end() {
    for (const lane of this.#lanes) lane.end();
  }
}
