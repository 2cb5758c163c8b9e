// Learners' programs, and edits that make them wrong.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** A program from `www/test/programs`, with each pair of texts replaced. */
export function program(name, ...edits) {
  let source = readFileSync(new URL(`../programs/${name}`, import.meta.url), "utf8");
  for (let i = 0; i < edits.length; i += 2) {
    assert.ok(source.includes(edits[i]), `${name} has no ${edits[i]}`);
    source = source.replaceAll(edits[i], () => edits[i + 1]);
  }
  return source;
}

export const PROBLEMS = [13459, 13460, 15644, 15653];
/** One for each language. Each solves whichever problem it names, and can be made to step the wrong marble back. */
export const SOLUTIONS = ["distances.py", "lines.cjs", "queue.cpp", "recursive.c", "Main.java"];
export const solving = (name, problem, ...edits) => program(name, "13460", `${problem}`, ...edits);
export const WRONG_STEP_BACK = ["red_count > blue_count", "red_count < blue_count"];

export const lineOf = (source, text) => source.slice(0, source.indexOf(text)).split("\n").length;
