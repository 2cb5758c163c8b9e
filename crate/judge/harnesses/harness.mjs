// Runs one Node-style program on input after input, each time from a fresh state. The page's
// worker and `node.mjs` each supply a host.

import { Exit, World } from "./node-api.mjs";

const FILE_NAME = "solution.js";
const IMPORT = /^\s*?import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s+(["'][^"']+["'])/gm;
const EXPORT = /^([ \t]*)export\s+(?:default\s+|\{[^}]*\}|(?=const|let|var|class|function|async))/gm;
/** A stand-in may lack what the real thing has. */
const ABOUT_STAND_IN = /\b(process|console|Buffer|stdin|stdout)\b.*(?= is not a (function|constructor))/;
/** A program may add to these, and an assignment with no `let` adds to the first. */
const SHARED = [
  globalThis,
  Math,
  ...[Object, Array, String, Number].flatMap((type) => [type, type.prototype]),
];

/**
 * @typedef {object} Host
 * @property {() => Promise<unknown>} nextTask waits until promises have settled
 * @property {(name: string) => unknown} realModule undefined for one that Node has and the host lacks
 * @property {(code: string) => Promise<number | undefined>} lineOfSyntaxError
 */

export class Harness {
  /** @type {(...globals: unknown[]) => () => void} */
  #program = () => () => {};
  /** @type {World | undefined} */
  #world;
  #remarks = "";
  #usesPromises = false;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {string} source */
  async load(source) {
    const body = source
      .replace(/^#!/, "//")
      .replace(EXPORT, "$1")
      .replace(
        IMPORT,
        (all, names, from) =>
          `${all.replace(/\S.*/s, "")}const ${names.replace(/ as /g, ": ")} = require(${from})`,
      );
    const isModule = [IMPORT, EXPORT].some((pattern) => source.search(pattern) >= 0);
    this.#remarks = isModule ? "\x01es-module\n" : "";
    this.#usesPromises = isModule || /async|Promise|nextTick|queueMicrotask/.test(source);
    const names = Object.keys(new World("", () => {}).globals());
    // The inner function lets the program declare a `process` of its own. Lines keep their numbers.
    const code = `(function (${names}) { return ${isModule ? "async " : ""}function () {${body}\n}})\n//# sourceURL=${FILE_NAME}`;
    try {
      // biome-ignore lint/security/noGlobalEval: running the learner's code is the job
      this.#program = globalThis.eval(code);
      return {};
    } catch (error) {
      const line = Math.min(
        (await this.#host.lineOfSyntaxError(code)) ?? 0,
        source.trimEnd().split("\n").length,
      );
      return { ending: "crashed", errors: `${line ? `${FILE_NAME}:${line}\n` : ""}${error}` };
    }
  }

  /**
   * @param {string} board
   * @param {(text: string) => void} [onPrint]
   */
  async run(board, onPrint) {
    const before = SHARED.map((object) => Reflect.ownKeys(object));
    const world = new World(board, this.#host.realModule, onPrint);
    this.#world = world;
    const started = performance.now();
    try {
      this.#program(...Object.values(world.globals()))();
      do if (this.#usesPromises) await this.#host.nextTask();
      while (!world.isOver && world.runNextTask());
      // A rejection is reported a task after it happens.
      if (this.#usesPromises) await this.#host.nextTask();
      world.exit();
    } catch (error) {
      this.fail(error);
    }
    const ms = performance.now() - started;
    for (const [i, object] of SHARED.entries()) {
      const keys = Reflect.ownKeys(object);
      if (keys.length === before[i].length) continue;
      for (const key of keys) if (!before[i].includes(key)) Reflect.deleteProperty(object, key);
    }
    return { ...world.run, errors: this.#remarks + world.run.errors, ms };
  }

  /** @param {unknown} error one that the program threw, or a promise that it left rejected */
  fail(error) {
    if (error instanceof Exit) return;
    const frames = `${Object(error).stack}`.split("\n").filter((frame) => frame.includes(`${FILE_NAME}:`));
    const text = [error instanceof Error ? `${error}` : "Uncaught exception", ...frames.slice(0, 8)].join(
      "\n",
    );
    const lacking = error instanceof TypeError && error.message.match(ABOUT_STAND_IN)?.[0];
    if (lacking) return this.#world?.end("unsupported", lacking, text);
    // These are how an engine refuses to grow an array or a string any further.
    const isTooLarge = /allocation failed|Invalid string length|maximum size exceeded|out of memory/.test(
      text,
    );
    this.#world?.end(isTooLarge ? "out-of-memory" : "crashed", Object(error).name ?? "Error", text);
  }
}
