// Node's ways of reading input, for a board that is all there from the start.

/** @typedef {(...values: any[]) => unknown} Listener */
/** @typedef {(task: () => void) => unknown} Later */

/** As much of `Buffer` as a solution uses, for a browser. */
class Bytes extends Uint8Array {
  /** @param {any} value */
  static from(value) {
    return new Bytes(typeof value === "string" ? new TextEncoder().encode(value) : value);
  }

  static alloc = (/** @type {number} */ length) => new Bytes(length);
  static allocUnsafe = Bytes.alloc;
  static concat = (/** @type {Uint8Array[]} */ parts) => new Bytes(parts.flatMap((part) => [...part]));

  /** @type {(encoding?: string, start?: number, end?: number) => string} */
  toString(_encoding, start, end) {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}
/** @type {{ from(text: string): Uint8Array }} */
export const AnyBuffer = globalThis.Buffer ?? Bytes;

export class Emitter {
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
  unref = () => this;

  removeAllListeners() {
    this.#listeners.clear();
    return this;
  }

  /** @type {(event: string, ...values: unknown[]) => void} */
  emit(event, ...values) {
    for (const listener of this.#listeners.get(event) ?? []) listener.apply(this, values);
  }
}

/** What `readline.createInterface` gives. */
export class Lines extends Emitter {
  #isClosed = false;
  /** @type {Listener | undefined} */
  #asker;

  /** @type {(later: Later, board: string, output?: { write: Listener }) => Lines} */
  static reading(later, board, output) {
    const lines = new Lines();
    let sign = "> ";
    const prompt = () => output?.write(sign);
    const setPrompt = (/** @type {string} */ text) => {
      sign = text;
    };
    later(() => {
      for (const line of board.trimEnd().split("\n")) {
        const asker = lines.#asker;
        lines.#asker = undefined;
        if (asker) asker(line);
        else lines.emit("line", line);
      }
      later(() => lines.close());
    });
    /** @type {(text: string, asker: Listener) => void} */
    const question = (text, asker) => {
      output?.write(text);
      lines.#asker = asker;
    };
    return Object.assign(lines, { question, prompt, setPrompt });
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

/** `process.stdin`, and what `fs.createReadStream` gives. */
export class Input extends Emitter {
  fd = 0;
  #isText = false;
  /** @type {string | undefined} */
  #unread;

  /**
   * @param {Later} later
   * @param {string} board
   */
  constructor(later, board) {
    super();
    this.#unread = board;
    later(() => {
      this.emit("data", this.#chunk(board));
      this.emit("readable");
      later(() => ["end", "close"].map((event) => this.emit(event)));
    });
  }

  /** @param {string} text */
  #chunk(text) {
    return this.#isText ? text : AnyBuffer.from(text);
  }

  setEncoding() {
    this.#isText = true;
    return this;
  }

  destroy = this.removeAllListeners;

  read() {
    const text = this.#unread;
    this.#unread = undefined;
    return text === undefined ? null : this.#chunk(text);
  }

  async *[Symbol.asyncIterator]() {
    yield this.read();
  }
}
