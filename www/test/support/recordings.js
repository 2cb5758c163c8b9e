// The stored format `mr1-`, written here a second time.

import { deflateSync, inflateSync } from "node:zlib";
import { SMALL_CODE } from "./boards.js";

const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);
const text = (value) => Buffer.concat([Buffer.from(number(Buffer.byteLength(value))), Buffer.from(value)]);

/** A recording of the first line of `source`, with no marbles. */
export function oneStep(source, variables = []) {
  const count = number(variables.length);
  const step = [1, 0, ...count, ...variables.flatMap((_, i) => number(i)), 0, 0, 0, 0, 0];
  const bytes = Buffer.concat([
    ...[SMALL_CODE, "python", source].map(text),
    Buffer.from([0, ...count]),
    ...variables.map(text),
    Buffer.from([1, ...step, 0, 0, 0, 0]),
  ]);
  return `mr1-${deflateSync(bytes).toString("base64url")}`;
}

/** A text, and after it whatever its recordings and report links hold. */
export function unpacked(content) {
  const packed = `${content}`.matchAll(/(?:mr\d|report=1)-([\w-]{40,})/g);
  return [content, ...[...packed].map(([, part]) => inflateSync(Buffer.from(part, "base64url")))].join();
}
