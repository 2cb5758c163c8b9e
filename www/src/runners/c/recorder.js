// The imports of a program that was built with `recorder.h`.

/** As `RECORD_ROWS` in `recorder.h`. */
const LARGEST_GRID = 12;
/** As in `RECORD_LIST` in `recorder.h`. */
const LONGEST_LIST = 6;
/** In bytes, for a name, a type or a format. */
const LONGEST_LITERAL = 64;

/** @type {(log: import("../recorder/log.js").Log, memory: () => WebAssembly.Memory) => WebAssembly.ModuleImports} */
export function recorderImports(log, memory) {
  /** @type {string[]} */
  const path = [];
  /** How many parts of `path` name the variable whose fields are being dumped. */
  let base = 0;
  /** @type {string[]} */
  const rows = [];
  /** @type {Map<number, string>} By address. */
  const literals = new Map();
  /** @type {(at: number, count: number) => Uint8Array} */
  const bytes = (at, count) => new Uint8Array(memory().buffer, at, count);
  /** @type {(at: number, most: number) => string} */
  const string = (at, most) => new TextDecoder().decode(bytes(at, most)).split("\0")[0];
  /** @param {number} at */
  function literal(at) {
    const text = literals.get(at) ?? string(at, LONGEST_LITERAL);
    literals.set(at, text);
    return text;
  }
  const add = (/** @type {number | string} */ value) => log.add(path.join(""), value);

  /** @satisfies {Record<string, (a: number, b: number, c: number) => unknown>} */
  const imports = {
    enter: () => log.enter(),
    leave: () => log.leave(),
    step: (line) => log.begin(line),
    name: (level, name) => path.splice(level, Infinity, (level > 0 ? "." : "") + literal(name)),
    index: (level, index) => path.splice(level, Infinity, `[${index}]`),
    number: add,
    truth: (truth) => add(`${truth !== 0}`),
    text: (at, most) => add(`"${string(at, Math.min(most, LARGEST_GRID))}"`),
    row: (at, most) => rows.push(String.fromCharCode(...bytes(at, Math.min(most, LARGEST_GRID)))),
    grid: () => add(`|${rows.splice(0).join("|")}`),
    /** C's `__builtin_dump_struct` calls this like `printf`: with an indent, a type, a name, and perhaps a value. */
    field(formatAt, valuesAt) {
      const format = literal(formatAt);
      if (!format.startsWith("%s%s %s =")) return;
      const [indent, type, name, value] = new Int32Array(memory().buffer, valuesAt, 4);
      const level = literal(indent).length / 2;
      // The first level is the struct that the probe has put round the variable.
      if (level > 1) path.splice(base + level - 2, Infinity, `.${literal(name)}`);
      else base = path.length;
      const [, kind, count, width] = literal(type).match(/^(char|int)\[(\d+)\](?:\[(\d+)\])?$/) ?? [];
      const isInteger = /%h*[du]\n/.test(format);
      if (isInteger) add(value);
      else if (kind === "char" && width) {
        for (let i = 0; i < Math.min(Number(count), LARGEST_GRID); i++)
          imports.row(value + i * Number(width), Number(width));
        imports.grid();
      } else if (kind === "int" && !width && Number(count) <= LONGEST_LIST)
        for (const [i, item] of new Int32Array(memory().buffer, value, Number(count)).entries())
          log.add(`${path.join("")}[${i}]`, item);
    },
  };
  return imports;
}
