// Calls that a program could make of release d88e78c. What each gave there is in results.json,
// which `node www/test/released/calls.js` printed in a built checkout of that commit.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as api from "marble-escape";
import { root } from "../../build/shell.js";
import { ELEVEN, SMALL, SMALL_CODE, TRAP } from "../support/boards.js";

const BAD_BOARDS = [
  "hello",
  SMALL.replace("B", "?"),
  SMALL.replace("..", "."),
  SMALL.replace("4 6", "5 6"),
  SMALL.replace("#.O", "..O"),
  SMALL.replace("R", "."),
  SMALL.replace("O", "."),
  "me1-200x4-RO",
  `me1-3x68-O${"R".repeat(65)}`,
  "me1-4x6-R2",
];

const CALLS = [
  ...[SMALL, SMALL_CODE, "6 4 ###### #R..B# #.0### ######", "me1-3x5-RRO", ...BAD_BOARDS].map((text) => [
    "parse",
    text,
  ]),
  ["parseAll", `${SMALL}답: 2\n${SMALL.replace("R", ".")}${SMALL}`],
  ["parseAll", ""],
  ["encode", { rows: ["####", "#RO#", "####"] }],
  ...[..."LRUD"].map((move) => ["tilt", TRAP, move]),
  ["tilt", "me1-3x4-RO", "R"],
  ...[SMALL, ELEVEN, "me1-3x5-ORB", "me1-3x7-R1BwO", "me1-3x7-Rw1BO", "me1-3x7-Rw1RO"].flatMap((board) => [
    ["solve", board],
    ...[13459, 13460, 15644, 15653].map((problem) => ["answer", board, problem]),
  ]),
  ["solve", ELEVEN, { limit: 10 }],
  ["solveAsync", ELEVEN, { limit: null, maxStates: 3 }],
  ...["bfs", "dfs", "brute-force"].map((strategy) => ["trace", "me1-4x5-R1w-wOw", { strategy, limit: 2 }]),
  ["trace", ELEVEN, { maxTilts: 3 }],
  ["generate", { rows: 3, cols: 3 }],
  ["toSvg", TRAP],
  ["toSvg", TRAP, { moves: "UD", size: 140, theme: "dark", speed: 2 }],
  ["toSvg", TRAP, { moves: "LR".repeat(501) }],
  ["solve", SMALL, { maxstates: 1 }],
  ["answer", SMALL, 1],
  ["tilt", SMALL, "left"],
  ["parse", 3],
];

/** Wording and drawing may change, so messages and the inside of a picture are left out. */
function lasting(key, value) {
  if (value instanceof Error) {
    const { name, code, line, column } = value;
    return { name, code, line, column };
  }
  if (key === "message") return typeof value;
  return typeof value === "string" ? (value.match(/^<svg .*?viewBox=".*?"/)?.[0] ?? value) : value;
}

export async function packageResults() {
  await api.init();
  const results = {};
  for (const [name, ...args] of CALLS) {
    const result = await (async () => Reflect.get(api, name)(...args))().catch((thrown) => ({ thrown }));
    const call = `${name} ${JSON.stringify(args, (_, value) => (value?.length > 99 ? value.slice(0, 99) : value))}`;
    results[call] = JSON.parse(JSON.stringify(result, lasting));
  }
  return results;
}

const BINARY = join(root, "target/debug/marble-escape");

/** Each with its input, and with a pattern for the part of its output that lasts, if not all. */
const COMMANDS = [
  ["", SMALL],
  ["-", SMALL + SMALL.replace("B", "?") + TRAP],
  ...["13459", "13460", "15644", "15653", "1"].map((problem) => [`--problem ${problem}`, ELEVEN]),
  ["--problem=13459 --problem 15644", SMALL],
  ["--json", `${SMALL.replace("O", "0")}답: 3\n${SMALL.replace("B", "?")}me1-3x5-ORB`],
  ["--max-states 1", SMALL],
  ["--json --max-states 1", SMALL],
  ["--svg --dark --size 300", SMALL, /^<svg .*?viewBox=".*?"/],
  ["--svg", "me1-3x5-ORB", /^<svg/],
  ...["--svg --json", "--svg --size 0", "--jsno", "missing.txt", "a b", "--json check"].map((line) => [
    line,
    SMALL,
  ]),
  ["--svg", SMALL + SMALL],
  ...["", "check ", "generate ", "hardest "].flatMap((command) => [
    ...["-h", "--help"].map((flag) => [command + flag, "", /marble-escape/]),
    ...["-V", "--version"].map((flag) => [command + flag, "", /^marble-escape (?=\d)/]),
  ]),
  ["check --problem 15644 --random 2 --seed 5 --timeout 9.5 -- SELF --problem 15644", "", /^Passed/],
  ["check --random 0 SELF --problem 13460", "", /^Passed/],
  ["check --site ./site/ -- SELF --problem 13459", "", /\.\/site\/#board=me1-/],
  ["check -- SELF --jsno", "", /^Crash/],
  ...["check", "check --timeout 0 -- SELF", "check -- ./no-such-program"].map((line) => [line, ""]),
  ["generate --rows 6 --cols 7 --tilts 3 --seed 1", "", /^6 7\n/],
  ["generate --rows 5 --cols 5 --tilts 8 --max-layouts 50", ""],
  ...["generate --rows 21", "generate --tilts 0", "hardest --size 3", "hardest --runs 0"].map((line) => [
    line,
    "",
  ]),
  ["hardest --size 5", "", /^5 5\n/],
  ["hardest --size 8 --runs 1 --layouts 50 --seed 2", "", /^8 8\n/],
];

export function commandResults() {
  const results = {};
  for (const [line, input, pattern] of COMMANDS) {
    const args = line.split(" ").flatMap((word) => (word === "SELF" ? BINARY : word || []));
    const { status, stdout, error } = spawnSync(BINARY, args, { input, encoding: "utf8" });
    if (status === null) throw error;
    const output = pattern
      ? stdout.match(pattern)?.[0]
      : stdout.replace(/"message":"[^"]*"/g, '"message":""');
    results[`marble-escape ${line} < ${input}`] = [status, output];
  }
  return results;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const lines = Object.entries({ ...(await packageResults()), ...commandResults() }).map(
    (pair) => `  ${pair.map((part) => JSON.stringify(part)).join(": ")}`,
  );
  console.log(`{\n${lines.join(",\n")}\n}`);
}
