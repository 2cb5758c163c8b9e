// The parts of Node that a solution uses, made anew for one run. Any file that is read holds the board.

import { AnyBuffer, Emitter, Input, Lines } from "./node-streams.mjs";

const MOST_OUTPUT = 2 ** 20;
/** A program whose timers run past this, in milliseconds, would be stopped by the clock on any judge. */
const LONGEST_WAIT = 60_000;
const STANDARD_INPUT = [0, "/dev/stdin"];

/** Thrown to get out of the program once its run has ended. */
export class Exit extends Error {}

/** @typedef {"finished" | "crashed" | "timed-out" | "flooded" | "out-of-memory" | "unsupported"} Ending */
/** @typedef {import("./node-streams.mjs").Listener} Listener */

/**
 * As `console.log` shows it, for numbers and strings. Anything else is no answer in any form.
 * @type {(value: unknown) => string}
 */
function show(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (value instanceof Number || value instanceof String) return `[${value.constructor.name}: ${value}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value instanceof Set || value instanceof Map ? [...value] : value);
  } catch {
    return "[object]";
  }
}

/** @type {(...values: unknown[]) => string} */
function format(...values) {
  if (values.length === 0) return "";
  const [first, ...rest] = values;
  const fill = (/** @type {string} */ mark) => (rest.length > 0 ? show(rest.shift()) : mark);
  return [typeof first === "string" ? first.replace(/%[sdif]/g, fill) : show(first), ...rest.map(show)].join(
    " ",
  );
}

/** @type {(data: unknown) => string} Node writes nothing else. */
function asText(data) {
  if (typeof data === "string") return data;
  if (data instanceof Uint8Array) return new TextDecoder().decode(data);
  throw new TypeError(`What is written must be a string or a Buffer. Received type ${typeof data}`);
}

class Timer {
  /** When it is due. */
  at = 0;
  /** @type {number | undefined} How long until it is due again, if it repeats. */
  period;
  keepsAlive = true;

  /** @param {Listener} task */
  constructor(task) {
    this.task = task;
  }

  unref() {
    this.keepsAlive = false;
    return this;
  }
}

export class World {
  /** @type {{ output: string, errors: string, ending: Ending, status: string }} */
  run = { output: "", errors: "", ending: "finished", status: "" };
  isOver = false;
  /** @type {Timer[]} The soonest first. */
  #tasks = [];
  #now = 0;
  /** By `fs.readSync`. */
  #bytesRead = 0;
  process;

  /**
   * @param {string} board
   * @param {(name: string) => unknown} realModule
   * @param {(text: string) => void} [onPrint]
   */
  constructor(board, realModule, onPrint) {
    this.onPrint = onPrint;
    this.board = board;
    this.realModule = realModule;
    const stdin = new Input((task) => this.later(task), board);
    this.process = Object.assign(new Emitter(), {
      platform: "linux",
      argv: ["node", "solution.js"],
      env: { ONLINE_JUDGE: "true", BOJ: "true" },
      exitCode: 0,
      stdin,
      openStdin: () => stdin,
      stdout: { fd: 1, write: (/** @type {unknown} */ text) => this.#print(asText(text)) },
      stderr: { fd: 2, write: (/** @type {unknown} */ text) => this.#warn(asText(text)) },
      exit: (/** @type {number | undefined} */ code) => this.#leave(this.exit(code)),
      cwd: () => "/",
      nextTick: (/** @type {Listener} */ task, /** @type {unknown[]} */ ...values) =>
        void Promise.resolve().then(() => task(...values)),
      hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
      memoryUsage: () => ({ rss: 0, heapUsed: 0, heapTotal: 0 }),
    });
  }

  /** The names that the program sees as globals. */
  globals() {
    const log = (/** @type {unknown[]} */ ...values) => void this.#print(`${format(...values)}\n`);
    const error = (/** @type {unknown[]} */ ...values) => void this.#warn(`${format(...values)}\n`);
    /** @type {(task: Listener, delay?: number, ...values: unknown[]) => Timer} */
    const setTimeout = (task, delay, ...values) => this.later(() => task(...values), delay);
    /** @type {typeof setTimeout} */
    const setInterval = (task, delay = 0, ...values) =>
      Object.assign(setTimeout(task, delay, ...values), { period: Math.max(delay, 1) });
    const clearTimeout = (/** @type {unknown} */ timer) => {
      this.#tasks = this.#tasks.filter((other) => other !== timer);
    };
    const module = { exports: {} };
    return {
      require: Object.assign((/** @type {string} */ name) => this.#require(name), { main: module }),
      module,
      exports: module.exports,
      process: this.process,
      console: {
        log,
        info: log,
        debug: log,
        dir: log,
        table: log,
        timeEnd: log,
        error,
        warn: error,
        trace: error,
        time() {},
        assert() {},
      },
      setTimeout,
      setImmediate: (/** @type {Listener} */ task) => setTimeout(task),
      setInterval,
      clearTimeout,
      clearInterval: clearTimeout,
      Buffer: AnyBuffer,
      global: globalThis,
      __dirname: "/",
      __filename: "/solution.js",
    };
  }

  /** @type {(task: Listener, delay?: number) => Timer} Time only orders the tasks. Nothing waits. */
  later(task, delay = 0) {
    return this.#schedule(new Timer(task), delay);
  }

  /** @type {(timer: Timer, delay: number) => Timer} */
  #schedule(timer, delay) {
    timer.at = this.#now + delay;
    this.#tasks = [...this.#tasks, timer].sort((a, b) => a.at - b.at);
    return timer;
  }

  /** Returns whether there was one. */
  runNextTask() {
    if (!this.#tasks.some((timer) => timer.keepsAlive)) return false;
    const next = /** @type {Timer} */ (this.#tasks.shift());
    this.#now = next.at;
    if (this.#now > LONGEST_WAIT) this.#leave(this.end("timed-out", "timers"));
    if (next.period) this.#schedule(next, next.period);
    next.task();
    return true;
  }

  /** @type {(ending: Ending, status?: string, errors?: string) => void} Only the first ending counts. */
  end(ending, status = "", errors = "") {
    if (!this.isOver) Object.assign(this.run, { ending, status, errors: this.run.errors + errors });
    this.isOver = true;
  }

  exit(code = this.process.exitCode) {
    if (!this.isOver) this.process.emit("exit", code);
    if (code % 256) this.end("crashed", `exit ${code & 255}`);
    else this.end("finished");
  }

  /** @type {(ended: void) => never} */
  #leave() {
    throw new Exit();
  }

  /** @param {string} text */
  #print(text) {
    if (this.isOver) throw new Exit();
    this.onPrint?.(text);
    this.run.output += text;
    return this.run.output.length <= MOST_OUTPUT || this.#leave(this.end("flooded"));
  }

  /** @param {string} text */
  #warn(text) {
    const { errors } = this.run;
    if (!this.isOver)
      this.run.errors =
        (errors.length > MOST_OUTPUT ? errors.slice(0, 4000) + errors.slice(-4000) : errors) + text;
    return true;
  }

  /** @param {string | number} path */
  #open(path) {
    if (!STANDARD_INPUT.includes(path)) this.run.errors = `\x01input-file ${path}\n${this.run.errors}`;
  }

  /** @param {string} wanted */
  #require(wanted) {
    const name = wanted.replace(/^node:/, "");
    const join = (/** @type {string[]} */ ...parts) => parts.join("/").replace(/\/+/g, "/");
    /** @type {(path: string | number, encoding?: unknown) => unknown} */
    const readFileSync = (path, encoding) => {
      this.#open(path);
      return encoding ? this.board : AnyBuffer.from(this.board);
    };
    /** @type {(path: unknown, text: unknown) => unknown} */
    const write = (path, text) => {
      if (path === 1 || path === "/dev/stdout") return this.#print(asText(text));
      if (path !== 2 && !`${path}`.startsWith("/dev/")) this.#warn(`\n\x01wrote-file ${path}\n`);
      return path === "/dev/null" || this.#warn(asText(text));
    };
    /** @type {(descriptor: unknown, buffer: Uint8Array, offset?: number, length?: number) => number} */
    const readSync = (descriptor, buffer, offset = 0, length = buffer.length - offset) => {
      if (descriptor !== 0 || typeof offset !== "number") lacking("fs.readSync");
      const bytes = AnyBuffer.from(this.board).subarray(this.#bytesRead, this.#bytesRead + length);
      buffer.set(bytes, offset);
      this.#bytesRead += bytes.length;
      return bytes.length;
    };
    /** @type {Record<string, object>} */
    const modules = {
      process: this.process,
      os: { EOL: "\n", platform: () => "linux" },
      path: { join, resolve: join, sep: "/" },
      console: this.globals().console,
      fs: {
        readFileSync,
        readSync,
        appendFileSync: write,
        writeSync: write,
        writeFileSync: write,
        existsSync: (/** @type {string} */ path) => STANDARD_INPUT.includes(path),
        createReadStream: (/** @type {string} */ path) => [this.#open(path), this.process.stdin][1],
        /** @type {(path: string, ...rest: any[]) => unknown} */
        readFile: (path, ...rest) => this.later(() => rest.pop()(null, readFileSync(path, rest[0]))),
      },
      readline: {
        /** @type {(options: any, output: any) => Lines} */
        createInterface: (options, output) =>
          Lines.reading((task) => this.later(task), this.board, options.output ?? output),
      },
    };
    /** @type {(what: string) => never} */
    const lacking = (what) => this.#leave(this.end("unsupported", what));
    if (!Object.hasOwn(modules, name)) return this.realModule(wanted) ?? lacking(`require("${wanted}")`);
    if (name === "process" || name === "console") return modules[name];
    // Editors add imports that are never used, so only a call of what we lack ends the run.
    return new Proxy(modules[name], {
      get: (own, key) => Reflect.get(own, key) ?? (() => lacking(`${name}.${String(key)}`)),
    });
  }
}
