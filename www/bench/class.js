// Grading a class of 30: ten each in Python, C++ and Java, right and wrong.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { root, run } from "../build/shell.js";
import { duration } from "./measure.js";

/** @param {string} source */
export const stepsWrongMarbleBack = (source) => source.replace(/ > (blue_steps|blueSteps)/, " < $1");

/** @param {string} source GCC would remove an endless loop that has no effect. */
const neverEnds = (source) =>
  source.replace("x += dx[d]", "y -= dy[d]").replace("\n    int steps", "\n    volatile int steps");

/** @type {[verdict: string, edit: (source: string) => string][]} Each applies to all three of the tutorial's solutions. */
const STUDENTS = [
  ...Array(4).fill(["accepted", (/** @type {string} */ source) => source]),
  ["wrong-answer", (source) => source.replace("continue", "return -1")],
  ["wrong-answer", stepsWrongMarbleBack],
  ["wrong-answer", (source) => source.replace(/(==|<) 10\b/, "$1 11")],
  ["wrong-answer", (source) => source.replace(" + 1", "")],
  ["time-limit", neverEnds],
  ["compile-error", (source) => source.replace("roll(", "roll((")],
];

/** @param {string} path */
function check(path) {
  const started = performance.now();
  const { stdout } = spawnSync(join(root, "target/release/marble-escape"), ["check", "--json", path]);
  const reports = `${stdout}`
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { ms: performance.now() - started, reports };
}

/** @param {import("./measure.js").Report} report */
export async function grading(report) {
  run("cargo", ["build", "--quiet", "--release", "--locked"]);
  const folder = mkdtempSync(join(tmpdir(), "marble-"));
  for (const name of ["solution.py", "solution.cpp", "Main.java"]) {
    const source = readFileSync(join(root, "www/tutorial/solutions/bfs", name), "utf8");
    for (const [i, [, edit]] of STUDENTS.entries())
      writeFileSync(join(folder, `${i}${extname(name)}`), edit(source));
  }
  const { ms, reports } = check(folder);
  const odd = reports.filter(({ file, verdict }) => verdict !== STUDENTS[Number.parseInt(file, 10)][0]);
  if (reports.length !== 30 || odd.length) throw new Error(`Unexpected grades: ${JSON.stringify(odd)}`);
  const baseline = readdirSync(folder).reduce((sum, name) => sum + check(join(folder, name)).ms, 0);
  report(
    "`check FOLDER`, 30 programs in Python, C++ and Java",
    `${duration(ms)}; one by one they take ${duration(baseline)}`,
    "180 s",
    ms < 180e3,
  );
}
