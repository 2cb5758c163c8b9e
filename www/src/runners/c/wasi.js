// A worker that runs a compiled program, in a new instance for each input.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { Log } from "../recorder/log.js";
import { serve } from "../serve.js";
import { recorderImports } from "./recorder.js";

const MOST_OUTPUT = 2 ** 20;
const MOST_MEMORY = 512 * 2 ** 20;
const PAGE = 2 ** 16;

/** Thrown through the program to stop it. Its message is the run's ending. */
class Halt extends Error {}

/**
 * @param {boolean} isOutput whether too much of it ends the run, or is just forgotten
 * @param {(text: string) => void} [onPrint]
 */
function stream(isOutput, onPrint) {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const kept = {
    text: "",
    file: new ConsoleStdout((bytes) => {
      const text = decoder.decode(bytes, { stream: true });
      onPrint?.(text);
      kept.text += text;
      if (kept.text.length <= MOST_OUTPUT) return;
      if (isOutput) throw new Halt("flooded");
      kept.text = kept.text.slice(0, 4000) + kept.text.slice(-4000);
    }),
  };
  // The judge's output is a file, so the C library buffers it, and a crash loses what wasn't flushed.
  // Whoever watches gets a terminal, to which each line is sent as it ends.
  if (!onPrint) kept.file.fd_fdstat_get = () => new OpenFile(new File([])).fd_fdstat_get();
  return kept;
}

/** @type {(module: WebAssembly.Module, input: string, onPrint?: (text: string) => void, log?: Log) => import("../serve.js").Result} */
function run(module, input, onPrint, log) {
  const [output, errors] = [stream(true, onPrint), stream(false)];
  const stdin = new OpenFile(new File(new TextEncoder().encode(input)));
  const wasi = new WASI(["solution"], [], [stdin, output.file, errors.file], { debug: false });
  /** @type {() => WebAssembly.Memory} */
  const memoryOf = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  /** @param {number} bytes */
  function sbrk(bytes) {
    const memory = memoryOf();
    if (bytes < 0 || memory.buffer.byteLength - initialBytes + bytes > MOST_MEMORY)
      throw new Halt("out-of-memory");
    return memory.grow(Math.ceil(bytes / PAGE)) * PAGE;
  }
  const imports = {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: { __wrap_sbrk: sbrk },
    ...(log && { recorder: recorderImports(log, memoryOf) }),
  };
  const instance = new WebAssembly.Instance(module, imports);
  // The real judge counts only the pages that are touched, and a large global array has few of those.
  const initialBytes = memoryOf().buffer.byteLength;

  const started = performance.now();
  /** @type {import("../serve.js").Result} */
  let result;
  try {
    const code = wasi.start(/** @type {any} */ (instance)) & 255;
    result = code === 0 ? {} : { ending: "crashed", status: `exit ${code}` };
  } catch (error) {
    const { message, stack = "" } = /** @type {Error} */ (error);
    if (error instanceof Halt) {
      result = { ending: message === "flooded" ? "flooded" : "out-of-memory" };
    } else {
      result = { ending: "crashed", status: message };
      const offsets = [...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].map((found) => found[1]);
      errors.text += `\n${error}\n\x02${[...new Set(offsets)].slice(0, 8).join(" ")}`;
    }
  }
  return {
    ...result,
    output: output.text,
    errors: errors.text.replace(/^\n/, ""),
    ms: performance.now() - started,
  };
}

serve(() => {
  /** @type {WebAssembly.Module} */
  let module;
  return {
    async load(/** @type {BufferSource} */ bytes) {
      module = await WebAssembly.compile(bytes);
      return {};
    },
    run: (input, onPrint) => run(module, input, onPrint),
    async record(request) {
      const log = new Log(request);
      return { ...run(module, request.input, (text) => log.print(text), log), log: `${log}` };
    },
  };
});
