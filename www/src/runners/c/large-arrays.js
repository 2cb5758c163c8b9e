// Clang writes a global array's zeros into its object file one by one, which takes minutes for
// `int visited[100][100][100][100]`. So a large one gets a fixed address in memory that starts as zeros.

/** In elements. A smaller array costs less than compiling in two stages does. */
const LARGE = 500_000;
/** In bytes. No type needs a stricter one. */
const ALIGNMENT = 16;
/** @type {Record<string, number>} By LLVM's name for a type. */
const BYTES = { i8: 1, i16: 2, i32: 4, i64: 8, float: 4, double: 8, ptr: 4 };

const DIMENSIONS = /(?:\[[^[\]]{1,40}\]\s*)+/g;
const ZEROED_ARRAY = /^(@[\w.]+) = [\w ]*global ((?:\[\d+ x )+)(\w+)\]+ zeroinitializer, align \d+$/gm;

/** @param {number[]} numbers */
const product = (numbers) => numbers.reduce((total, number) => total * number, 1);

/** @param {string} source This is a guess, and a wrong one only costs time. */
export function mayHaveLargeArray(source) {
  const constants = new Map();
  for (const [, name, value] of source.matchAll(/\b(\w+)[ \t=(]+(\d+)/g))
    constants.set(name, Math.max(Number(value), constants.get(name) ?? 0));
  /** @param {string} word */
  const lengthOf = (word) => Number(word) || constants.get(word) || 1;
  const arrays = source.match(DIMENSIONS) ?? [];
  return arrays.some((dimensions) => product((dimensions.match(/\w+/g) ?? []).map(lengthOf)) >= LARGE);
}

/**
 * Puts the large arrays of some LLVM assembly at the addresses from `start` to `end`.
 * @type {(assembly: string, start: number) => { assembly: string, end: number }}
 */
export function placeLargeArrays(assembly, start) {
  /** @type {Map<string, string>} */
  const addresses = new Map();
  let end = start;
  const without = assembly.replace(ZEROED_ARRAY, (definition, name, dimensions, type) => {
    const elements = product(dimensions.match(/\d+/g).map(Number));
    if (elements < LARGE || !BYTES[type]) return definition;
    addresses.set(name, `inttoptr (i32 ${end} to ptr)`);
    end += Math.ceil((elements * BYTES[type]) / ALIGNMENT) * ALIGNMENT;
    return "";
  });
  // A string is matched whole, so that a name inside it is left alone.
  return { assembly: without.replace(/"[^"\n]*"|@[\w.]+/g, (word) => addresses.get(word) ?? word), end };
}
