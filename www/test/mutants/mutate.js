// Wrong programs, each a right one with one small edit.

import { program } from "../support/programs.js";

/** For each style: the lines that make up its tilt, and its search. */
export const STYLES = {
  "distances.py": {
    tilt: [
      ["dy = [", "dx = ["],
      ["def move", "return y, x, count"],
      ["nry, nrx, red_count =", "nbx -= dx[d]"],
    ],
    search: [
      ["for i in range(n):", "by, bx = i, j"],
      ["queue = deque", 'finish("")'],
    ],
  },
  "cells.py": {
    tilt: [
      ["STEPS = [", "STEPS = ["],
      ["def advance", "blue = next_blue"],
      ["new_red, new_blue = tilt", "return count"],
    ],
    search: [["def search", "return -1"]],
  },
  "pruned.py": {
    tilt: [
      ["dr = [", "dc = ["],
      ["def slide", "    return r, c"],
      ["if rr * dr[d]", "if r1 == -1"],
    ],
    search: [
      ["best = 11", "best = 11"],
      ["def dfs", "print(best"],
    ],
  },
  "copies.py": {
    tilt: [
      ["WAYS = [", "WAYS = ["],
      ["def push", "    return y, x"],
      ["dy, dx = WAYS", "if new_red is None"],
    ],
    search: [
      ["answer = 11", "answer = 11"],
      ["def play", "print(answer"],
    ],
  },
};

const swaps = (...pairs) =>
  pairs.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]);
const WORDS = [
  ...swaps(["and", "or"], ["continue", "break"], ["min", "max"], ["True", "False"]),
  ...swaps(
    ["red", "blue"],
    ["new_red", "new_blue"],
    ["next_red", "red"],
    ["next_blue", "blue"],
    ["dy", "dx"],
    ["dr", "dc"],
  ),
  ...swaps(
    ["nry", "nby"],
    ["nrx", "nbx"],
    ["ry", "by"],
    ["rx", "bx"],
    ["r1", "r2"],
    ["c1", "c2"],
    ["rr", "br"],
    ["rc", "bc"],
  ),
  ...[
    ["n", "m"],
    ["m", "n"],
    ["return", "continue"],
    ["0", "1"],
    ["1", "0"],
    ["1", "2"],
    ["10", "9"],
    ["10", "11"],
    ["11", "10"],
    ["11", "12"],
  ],
].map(([from, to]) => [new RegExp(`\\b${from}\\b`, "g"), to]);
const SIGNS = [
  ...swaps(
    [" == ", " != "],
    [" > ", " < "],
    [" >= ", " > "],
    [" <= ", " < "],
    [" + ", " - "],
    [" += ", " -= "],
  ),
  ...[
    ['"#"', '"O"'],
    ['"O"', '"#"'],
    [" not ", " "],
    ["popleft", "pop"],
    ["[row[:] for row in grid]", "grid"],
  ],
].map(([from, to]) => [new RegExp(from.replace(/[+[\]]/g, "\\$&"), "g"), to]);

/** A line's other forms: a word or a sign changed, half of a condition dropped, or the statement removed. */
function* editsOf(line) {
  for (const [pattern, to] of [...WORDS, ...SIGNS])
    for (const { index, 0: from } of line.matchAll(pattern))
      yield line.slice(0, index) + to + line.slice(index + from.length);
  const halves = line.match(/^(\s*(?:if|elif|while) )(.*) (?:and|or) (.*):$/);
  if (halves) yield* [halves[2], halves[3]].map((half) => `${halves[1]}${half}:`);
  if (!line.endsWith(":")) yield line.replace(/\S.*/, "pass");
}

/** Seeded, and the same everywhere. */
export function random(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Every mutant, shuffled, a style at a time in turn. */
export function mutants(seed) {
  const pick = random(seed);
  const lists = Object.entries(STYLES).map(([style, { tilt, search }]) => {
    const lines = program(style).split("\n");
    const at = (text, from = 0) => lines.findIndex((line, i) => i >= from && line.includes(text));
    const isIn = (ranges, i) => ranges.some(([first, last]) => i >= at(first) && i <= at(last, at(first)));
    const isEditable = (line, i) =>
      isIn([...tilt, ...search], i) && !/^\s*(def |global |$)|PROBLEM !=(?!.*len)/.test(line);
    const all = lines.flatMap((line, i) =>
      (isEditable(line, i) ? [...new Set(editsOf(line))] : []).map((edited) => ({
        style,
        edit: `${style}:${i + 1}: ${edited.trim()}`,
        // What a program does once it knows that blue dropped is part of its search.
        isInTilt: isIn(tilt, i) && !/^\s*(continue|finish|return count)/.test(line),
        source: lines.with(i, edited).join("\n"),
      })),
    );
    return Array.from({ length: all.length }, () => all.splice(pick(all.length), 1)[0]);
  });
  return Array.from({ length: Math.min(...lists.map((list) => list.length)) }, (_, i) =>
    lists.map((list) => list[i]),
  ).flat();
}
