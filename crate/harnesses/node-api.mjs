// The parts of Node that a solution uses, made anew for one run. Any file that is read holds the board.

const MOST_OUTPUT = 2 ** 20;
const STANDARD_INPUT = [0, "/dev/stdin"];

/** Thrown to get out of the program once its run has ended. */
export class Exit extends Error {}

/** @typedef {"finished" | "crashed" | "flooded" | "out-of-memory" | "unsupported"} Ending */
/** @typedef {(...values: any[]) => unknown} Listener */

class Emitter {
  /** @type {Map<string, Listener[]>} */
  #listeners = new Map();

  /** @type {(event: string, listener: Listener) => this} */
  on(event, listener) {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    return this;
  }

  /** @type {(event: string, listener: Listener) => this} */
  off(event, listener) {
    this.#listeners.set(event, this.#listeners.get(event)?.filter((other) => other !== listener) ?? []);
    return this;
  }

  /** @type {(event: string, listener: Listener) => this} */
  once(event, listener) {
    /** @type {Listener} */
    const wrapped = (...values) => this.off(event, wrapped) && listener.apply(this, values);
    return this.on(event, wrapped);
  }

  addListener = this.on;
  removeListener = this.off;
  resume = () => this;
  pause = () => this;
  setEncoding = () => this;

  /** @type {(event: string, ...values: unknown[]) => void} */
  emit(event, ...values) {
    for (const listener of this.#listeners.get(event) ?? []) listener.apply(this, values);
  }
}

/** What `readline.createInterface` gives. */
class Lines extends Emitter {
  #isClosed = false;
  /** @type {Listener | undefined} */
  #asker;

  /** @type {(world: World, board: string, output?: { write: Listener }) => Lines} */
  static reading(world, board, output) {
    const lines = new Lines();
    const prompt = () => output?.write("> ");
    world.later(() => {
      for (const line of board.trimEnd().split("\n")) {
        const asker = lines.#asker;
        lines.#asker = undefined;
        if (asker) asker(line);
        else lines.emit("line", line);
      }
      world.later(() => lines.close());
    });
    /** @type {(text: string, asker: Listener) => void} */
    const question = (text, asker) => {
      output?.write(text);
      lines.#asker = asker;
    };
    return Object.assign(lines, { question, prompt });
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    /** @type {string[]} */
    const waiting = [];
    let wake = () => {};
    this.on("line", (line) => waiting.push(line) && wake()).on("close", () => wake());
    const next = async () => {
      while (waiting.length === 0 && !this.#isClosed)
        await new Promise((resolve) => (wake = () => resolve(0)));
      return { done: waiting.length === 0, value: waiting.shift() };
    };
    return { next };
  }
}

/**
 * As `console.log` shows it, for numbers and strings. Anything else is no answer in any form.
 * @type {(value: unknown) => string}
 */
function show(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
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

export class World {
  /** @type {{ output: string, errors: string, ending: Ending, status: string }} */
  run = { output: "", errors: "", ending: "finished", status: "" };
  isOver = false;
  /** @type {{ task: Listener, at: number }[]} */
  #tasks = [];
  #now = 0;
  process;

  /**
   * @param {string} board
   * @param {(name: string) => unknown} realModule
   */
  constructor(board, realModule) {
    this.board = board;
    this.realModule = realModule;
    const stdin = Object.assign(new Emitter(), {
      fd: 0,
      async *[Symbol.asyncIterator]() {
        yield board;
      },
    });
    this.later(() => {
      stdin.emit("data", board);
      this.later(() => ["end", "close"].map((event) => stdin.emit(event)));
    });
    this.process = Object.assign(new Emitter(), {
      platform: "linux",
      argv: ["node", "solution.js"],
      env: { ONLINE_JUDGE: "true", BOJ: "true" },
      exitCode: 0,
      stdin,
      stdout: { fd: 1, write: (/** @type {unknown} */ text) => this.#print(`${text}`) },
      stderr: { fd: 2, write: (/** @type {unknown} */ text) => this.#warn(`${text}`) },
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
    /** @type {(task: Listener, delay?: number, ...values: unknown[]) => unknown} */
    const setTimeout = (task, delay, ...values) => this.later(() => task(...values), delay);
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
      clearTimeout: (/** @type {unknown} */ timer) => {
        this.#tasks = this.#tasks.filter((other) => other !== timer);
      },
      global: globalThis,
      __dirname: "/",
      __filename: "/solution.js",
    };
  }

  /** @type {(task: Listener, delay?: number) => unknown} Time only orders the tasks. Nothing waits. */
  later(task, delay = 0) {
    const timer = { task, at: this.#now + delay };
    this.#tasks = [...this.#tasks, timer].sort((a, b) => a.at - b.at);
    return timer;
  }

  /** Returns whether there was one. */
  runNextTask() {
    const next = this.#tasks.shift();
    this.#now = next?.at ?? this.#now;
    next?.task();
    return Boolean(next);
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
      const text = this.board;
      return encoding ? text : Object.assign(new TextEncoder().encode(text), { toString: () => text });
    };
    /** @type {(path: unknown, text: unknown) => unknown} */
    const write = (path, text) => {
      if (path === 2) return this.#warn(`${text}`);
      if (path !== 1 && path !== "/dev/stdout") this.#warn(`\n\x01output-file ${path}\n`);
      return this.#print(`${text}`);
    };
    /** @type {Record<string, object>} */
    const modules = {
      process: this.process,
      os: { EOL: "\n", platform: () => "linux" },
      path: { join, resolve: join, sep: "/" },
      console: this.globals().console,
      fs: {
        readFileSync,
        writeSync: write,
        writeFileSync: write,
        existsSync: (/** @type {string} */ path) => STANDARD_INPUT.includes(path),
        createReadStream: (/** @type {string} */ path) => [this.#open(path), this.process.stdin][1],
        /** @type {(path: string, ...rest: any[]) => unknown} */
        readFile: (path, ...rest) => this.later(() => rest.pop()(null, readFileSync(path, rest[0]))),
      },
      readline: {
        /** @type {(options: any, output: any) => Lines} */
        createInterface: (options, output) => Lines.reading(this, this.board, options.output ?? output),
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
