// A runtime in a sandbox, which is given one program and then runs it on input after input.

import { download } from "./download.js";
import { Sandbox } from "./sandbox.js";

/** @import { Run } from "../engine/types.js" */
/** @import { OnBytes, RuntimeName } from "./download.js" */

const TIME_TO_START_MS = 120_000;
const INPUTS_AT_ONCE = 200;
const LONGEST_LOG = 4e6;
/** @type {Run["ending"][]} */
const ENDINGS = ["finished", "crashed", "timed-out", "flooded", "out-of-memory", "unsupported"];

/**
 * Makes a run of whatever a worker sent.
 * @type {(sent: Record<string, unknown>) => Required<Run>}
 */
export function asRun({ output, errors, ending, status, ms }) {
  const text = (/** @type {unknown} */ value) =>
    typeof value === "string"
      ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(new TextEncoder().encode(value.slice(0, 20_000)))
      : "";
  return {
    output: text(output),
    errors: text(errors),
    ending: ENDINGS.find((known) => known === ending) ?? "finished",
    status: text(status).slice(0, 80),
    ms: typeof ms === "number" && Number.isFinite(ms) ? ms : 0,
  };
}

/** @type {Map<RuntimeName, Process>} One of each that has run nothing yet. */
const spares = new Map();

/** @type {Map<RuntimeName, { snapshot: Blob }>} */
const snapshots = new Map();

export class Process {
  #name;
  #sandbox;
  #isStarted = false;
  /** Whether it has ended, or can't be trusted with another run. */
  isSpent = false;

  /**
   * @param {RuntimeName} name
   * @param {import("./download.js").Files} files
   */
  constructor(name, files) {
    this.#name = name;
    this.#sandbox = new Sandbox(files["worker.js"]);
    this.#sandbox.send({ kind: "start", files: { ...files, ...snapshots.get(name) } });
  }

  /** @type {(name: RuntimeName, signal: AbortSignal, onBytes?: OnBytes) => Promise<Process>} */
  static async take(name, signal, onBytes) {
    const spare = spares.get(name);
    spares.delete(name);
    if (await spare?.isAlive()) return /** @type {Process} */ (spare);
    spare?.end();
    return new Process(name, await download(name, signal, onBytes));
  }

  /** @param {RuntimeName} name of a runtime that has been fetched */
  static async prepare(name) {
    const files = await download(name);
    if (!spares.has(name)) spares.set(name, new Process(name, files));
  }

  isAlive = () => this.#sandbox.isAlive();

  /** @param {AbortSignal} signal */
  async #reply(signal) {
    const reply = await this.#sandbox.receive(TIME_TO_START_MS, signal);
    if (!reply || reply.broken) throw new Error(`${reply?.broken ?? "no answer from the worker"}`);
    return reply;
  }

  /** @param {AbortSignal} signal */
  async started(signal) {
    if (this.#isStarted) return;
    const { snapshot } = await this.#reply(signal);
    // The Blob is made here, since one that the worker made would die with its frame.
    if (snapshot instanceof Uint8Array) snapshots.set(this.#name, { snapshot: new Blob([snapshot.slice()]) });
    this.#isStarted = true;
  }

  /** @type {(program: unknown, signal: AbortSignal) => Promise<Record<string, unknown>>} */
  async load(program, signal) {
    await this.started(signal);
    this.#sandbox.send({ kind: "load", program });
    return this.#reply(signal);
  }

  /** @type {(signal: AbortSignal) => Promise<number>} How much of a core it gets just now, from 0.05 to 1. */
  async share(signal) {
    this.#sandbox.send({ kind: "measure" });
    return Math.min(Math.max(Number((await this.#reply(signal)).share) || 0, 0.05), 1);
  }

  /**
   * Runs the first of `inputs`, and as many more as fit in a moment.
   * @param {string[]} inputs
   * @param {number} patienceMs for each
   * @param {AbortSignal} signal
   * @param {(text: string) => void} [onPrint] told of the output as it comes
   * @returns {AsyncGenerator<Required<Run>>}
   */
  async *run(inputs, patienceMs, signal, onPrint) {
    const sent = inputs.slice(0, INPUTS_AT_ONCE);
    this.#sandbox.send({ kind: "run", inputs: sent, isWatched: Boolean(onPrint) });
    for (const _ of sent) {
      const deadline = performance.now() + patienceMs;
      let reply = await this.#sandbox.receive(patienceMs, signal);
      while (onPrint && reply?.printed !== undefined && performance.now() < deadline) {
        onPrint(asRun({ output: reply.printed }).output);
        reply = await this.#sandbox.receive(deadline - performance.now(), signal);
      }
      if (reply?.broken) throw new Error(`${reply.broken}`);
      const run = asRun(reply ?? { ms: patienceMs });
      if (!reply) run.ending = (await this.isAlive()) ? "timed-out" : "out-of-memory";
      if (!["finished", "crashed"].includes(run.ending)) this.end();
      yield run;
      if (this.isSpent || reply?.isLast) return;
    }
  }

  /**
   * Gives nothing if it takes too long.
   * @param {import("./recorder/log.js").RecordingRequest} request
   * @param {number} patienceMs
   * @param {AbortSignal} signal
   */
  async record(request, patienceMs, signal) {
    this.#sandbox.send({ kind: "record", request });
    const reply = await this.#sandbox.receive(patienceMs, signal);
    if (typeof reply?.log === "string" && reply.log.length < LONGEST_LOG)
      return { run: asRun(reply), log: reply.log };
    this.end();
  }

  end() {
    this.isSpent = true;
    this.#sandbox.end();
  }
}
