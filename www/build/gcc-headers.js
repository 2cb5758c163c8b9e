// Asks GCC 11, the real judge's compiler, which headers give which names, and writes the judge's table of that.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/** The names that solutions use, by the header that the standard puts them in. */
const HOMES = {
  algorithm: `sort stable_sort reverse min max fill fill_n copy equal find find_if count count_if max_element
    min_element next_permutation prev_permutation lower_bound upper_bound binary_search unique rotate
    random_shuffle __gcd __lg`,
  array: "array",
  bitset: "bitset",
  cassert: "assert",
  cctype: "isdigit isalpha",
  climits: "INT_MAX INT_MIN UINT_MAX LLONG_MAX LLONG_MIN LONG_MAX",
  cmath: "sqrt pow fabs floor ceil",
  complex: "complex",
  cstdint: "INT32_MAX uint32_t uint64_t",
  cstdio: "printf scanf puts getchar putchar",
  cstdlib: "abs exit atoi malloc free qsort rand",
  cstring: "memset memcpy memcmp memmove strlen strcpy strncpy strcmp strchr strcat strstr",
  deque: "deque",
  forward_list: "forward_list",
  functional: "function greater",
  iostream: "cin cout",
  limits: "numeric_limits",
  list: "list",
  map: "map",
  memory: "unique_ptr shared_ptr make_unique make_shared",
  numeric: "accumulate iota",
  queue: "queue priority_queue",
  regex: "regex",
  set: "set",
  sstream: "stringstream",
  stack: "stack",
  string: "string to_string getline",
  tuple: "tuple make_tuple tie",
  unordered_map: "unordered_map",
  unordered_set: "unordered_set",
  utility: "pair make_pair swap",
  valarray: "valarray",
  vector: "vector",
};
const OTHERS = `assert.h ctype.h limits.h math.h memory.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h
  ctime fstream iomanip iterator`;

const words = (/** @type {string} */ text) => text.split(/\s+/);
const headers = [...Object.keys(HOMES), ...words(OTHERS)];
const names = Object.entries(HOMES).flatMap(([home, all]) => words(all).map((name) => ({ home, name })));

/** @param {string} header */
function namesGivenBy(header) {
  const probes = names.map(
    ({ name }, i) => `#ifndef ${name}
      #line ${2 * i + 1} "probe"
      namespace a${i} { using std::${name}; }
      namespace b${i} { using ::${name}; }
      #endif`,
  );
  const input = `#include <${header}>\n${probes.join("\n")}\n`;
  const compiled = spawnSync("g++-11", ["-std=gnu++17", "-fsyntax-only", "-xc++", "-"], { input });
  if (compiled.error) throw compiled.error;
  const fails = (/** @type {number} */ line) =>
    new RegExp(`^probe:${line}:\\d+: error`, "m").test(`${compiled.stderr}`);
  return names.filter((_, i) => !fails(2 * i + 1) || !fails(2 * i + 2));
}

const given = headers.map(namesGivenBy);
/** @type {Map<string, { home: string, names: string, givers: string }>} */
const groups = new Map();
for (const entry of names) {
  const givers = headers.filter((_, i) => given[i].includes(entry)).join(" ");
  const [key, { home, name }] = [`${entry.home} ${givers}`, entry];
  groups.set(key, { home, names: `${groups.get(key)?.names ?? ""} ${name}`.trim(), givers });
}
const lines = [...groups.values()].map((group) => JSON.stringify(group)).join(",\n");
writeFileSync(
  join(root, "crate/judge/gcc-headers.json"),
  `{"headers":"${headers.join(" ")}","groups":[\n${lines}\n]}\n`,
);
