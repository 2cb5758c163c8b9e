// The worker's side of the talk with the page.

import { files } from "./offline.js";

/** @typedef {import("./recorder/log.js").RecordingRequest} RecordingRequest */
/** @typedef {Partial<import("../engine/types.js").Run>} Result */
/**
 * @typedef {{ kind: "start", files: import("./download.js").Files }
 *   | { kind: "load", program: unknown }
 *   | { kind: "measure" }
 *   | { kind: "record", request: RecordingRequest }
 *   | { kind: "run", inputs: string[], isWatched?: boolean }} Message
 */
/**
 * @typedef {object} Runtime
 * @property {Uint8Array} [snapshot] what later workers can start from, made before any program has run
 * @property {(program: any) => object | Promise<object>} load
 * @property {(input: string, onPrint?: (text: string) => void) => Result | Promise<Result>} [run]
 * @property {(request: RecordingRequest) => Promise<Result & { log: string }>} [record]
 */

/** After this long the worker asks whether the rest of its inputs are still wanted. */
const STRETCH_MS = 100;
const KEPT_CHARACTERS = 2000;

/** The page needs only the ends of a long output, and would be slowed by all of it. */
function bothEnds(text = "") {
  if (text.length <= 2 * KEPT_CHARACTERS) return text;
  const gap = text.slice(KEPT_CHARACTERS, -KEPT_CHARACTERS).trim() ? "\n…\n" : "\n";
  return text.slice(0, KEPT_CHARACTERS) + gap + text.slice(-KEPT_CHARACTERS);
}

/** How much of a core a busy worker gets just now, from 0 to 1. A jump in the clock is time that others had. */
function shareOfCore() {
  const [LONGEST_STEP_MS, SAMPLE_MS] = [1.5, 400];
  const started = performance.now();
  let [last, had] = [started, 0];
  while (last - started < SAMPLE_MS) {
    const now = performance.now();
    if (now - last < LONGEST_STEP_MS) had += now - last;
    last = now;
  }
  return had / (last - started);
}

/** @param {() => Runtime | Promise<Runtime>} start */
export function serve(start) {
  /** @type {Runtime} */
  let runtime;

  /** @type {(message: Message, port: MessagePort) => Promise<void>} */
  async function obey(message, port) {
    if (message.kind === "start") {
      Object.assign(files, message.files);
      runtime = await start();
      return port.postMessage({ snapshot: runtime.snapshot });
    }
    if (message.kind === "load") return port.postMessage(await runtime.load(message.program));
    if (message.kind === "measure") return port.postMessage({ share: shareOfCore() });
    if (message.kind === "record") {
      const run = await runtime.record?.(message.request);
      return port.postMessage({ ...run, output: bothEnds(run?.output), errors: bothEnds(run?.errors) });
    }
    const until = performance.now() + STRETCH_MS;
    let sent = 0;
    /** @param {string} printed A run that has to be stopped can send nothing afterwards. */
    function send(printed) {
      if (sent < KEPT_CHARACTERS) port.postMessage({ printed: printed.slice(0, KEPT_CHARACTERS) });
      sent += printed.length;
    }
    for (const [i, input] of message.inputs.entries()) {
      const run = (await runtime.run?.(input, message.isWatched ? send : undefined)) ?? {};
      const isLast = i === message.inputs.length - 1 || performance.now() > until;
      port.postMessage({ ...run, output: bothEnds(run.output), errors: bothEnds(run.errors), isLast });
      if (isLast) return;
    }
  }

  addEventListener(
    "message",
    ({ ports: [port] }) => {
      port.onmessage = ({ data }) =>
        obey(data, port).catch((error) => port.postMessage({ broken: `${error}` }));
    },
    { once: true },
  );
}
