// A worker can't limit its own heap, and one that runs out may take the tab with it. Endless
// allocation is nearly always an array that is pushed to for ever, so arrays are weighed as they grow.

const MOST_BYTES = 800e6;
/** As in Node. */
const SLOT = 8;
const SAMPLED = 16;

/**
 * Roughly, and without what is in `seen`, since elements may share their parts.
 * @type {(value: unknown, seen: Set<unknown>, depth?: number) => number}
 */
function weigh(value, seen, depth = 4) {
  const isHeld = typeof value === "string" || (typeof value === "object" && value !== null);
  if (!isHeld || seen.has(value) || depth < 0) return SLOT;
  seen.add(value);
  if (typeof value === "string") return SLOT + value.length;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
  const parts = Array.isArray(value) ? value : Object.values(value);
  const count = Math.min(parts.length, SAMPLED);
  let sample = 0;
  for (let i = 0; i < count; i++) sample += weigh(parts[i], seen, depth - 1);
  return 3 * SLOT + (count && (sample / count) * parts.length);
}

/** @param {unknown[]} array */
function check(array) {
  const seen = new Set();
  const [, last] = [-2, -1].map((at) => weigh(array.at(at), seen));
  if (last * array.length > MOST_BYTES) throw new RangeError("out of memory");
}

export function limitMemory() {
  const { push } = Array.prototype;
  /** @this {unknown[]} */
  Array.prototype.push = function (/** @type {any[]} */ ...items) {
    const length = push.apply(this, items);
    const isDue = (length & (length < 4096 ? 63 : 4095)) === 0 || items[0]?.length > 1e5;
    if (isDue && length > 1 && Array.isArray(this)) check(this);
    return length;
  };
}
