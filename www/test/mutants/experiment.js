// Judges a Python program with the page's own engine and this machine's Python, and checks the
// report against further boards.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { textbookPair } from "../../bench/baselines.js";
import { root, run } from "../../build/shell.js";
import { engineFolder } from "../../build/wasm.js";
import { random } from "./mutate.js";

const engine = await import(pathToFileURL(join(engineFolder("tools"), "engine.js")));
engine.initSync({ module: readFileSync(join(engineFolder("tools"), "engine_bg.wasm")) });

const PYTHON = run("python3", ["-c", "import sys; print(sys.executable)"], { stdio: "pipe" }).trim();
const PYTHONPATH = join(root, "crate/judge/harnesses");
/** A thousand times what a right one takes. */
const PATIENCE_MS = 1500;
const AT_ONCE = 100;

class Python {
  constructor(source) {
    this.source = source;
  }

  async start() {
    this.end();
    const script = join(root, "www/test/mutants/process.py");
    this.child = spawn(PYTHON, ["-B", script], { env: { PYTHONPATH }, stdio: ["pipe", "pipe", "inherit"] });
    this.child.stdin.on("error", () => {});
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    return (await this.ask("load", [this.source], 20_000))[0];
  }

  /** Stops early at one that takes too long, and gives null for it. */
  async ask(kind, values, patience) {
    if (!this.child) await this.start();
    this.child.stdin.write(values.map((value) => `${JSON.stringify([kind, value])}\n`).join(""));
    const answers = [];
    for (const _ of values) {
      let timer;
      // Waiting once more lets in a line that came while this thread was busy.
      const late = new Promise(
        (resolve) => (timer = setTimeout(() => (timer = setTimeout(resolve, 100, {})), patience)),
      );
      const { value } = await Promise.race([this.lines.next(), late]);
      clearTimeout(timer);
      answers.push(value ? JSON.parse(value) : null);
      if (!value) return this.end() ?? answers;
    }
    return answers;
  }

  async *runs(inputs) {
    for (let done = 0; done < inputs.length; ) {
      // A few at first, since a program may be slow.
      const runs = await this.ask("run", inputs.slice(done, done + Math.min(AT_ONCE, done + 4)), PATIENCE_MS);
      done += runs.length;
      yield* runs.map((run) => run ?? { ending: "timed-out", ms: PATIENCE_MS });
    }
  }

  end() {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }
}

/** Made and solved apart from the judge's own. Most are the longest of several, as most random boards are trivial. */
export function furtherBoards(count) {
  const pick = random(2);
  function one() {
    const [rows, cols, walls] = [3 + pick(8), 5 + pick(6), pick(40)];
    const cells = Array.from({ length: (rows - 2) * (cols - 2) }, () =>
      pick(100) < walls ? "#" : ".",
    ).slice(3);
    for (const piece of "RBO") cells.splice(pick(cells.length + 1), 0, piece);
    const inner = Array.from(
      { length: rows - 2 },
      (_, row) => `#${cells.slice(row * (cols - 2), (row + 1) * (cols - 2)).join("")}#`,
    );
    let grid = ["#".repeat(cols), ...inner, "#".repeat(cols)];
    if (pick(2)) grid = [...grid[0]].map((_, col) => grid.map((row) => row[col]).join(""));
    const input = `${grid.length} ${grid[0].length}\n${grid.join("\n")}\n`;
    return { input, tilts: textbookPair(input, Infinity) };
  }
  return Array.from({ length: count }, (_, i) => {
    const { input, tilts } = Array.from({ length: [1, 3, 10, 30][i % 4] }, one).reduce((a, b) =>
      b.tilts > a.tilts ? b : a,
    );
    return { input, expected: `${tilts > 10 ? -1 : tilts}` };
  });
}

async function judge(python, problem) {
  const session = new engine.Session(`${problem}`, "python", python.source, false, true);
  const began = performance.now();
  for (let request; request?.kind !== "done"; ) {
    request = session.request();
    if (request?.kind === "build") session.built(await python.start());
    if (request?.kind !== "run") continue;
    let index = 0;
    if (request.isolation !== "shared") await python.start();
    for await (const run of python.runs(request.inputs))
      if (!session.record(index++, run, performance.now() - began)) break;
  }
  const report = session.report("en");
  session.free();
  return report;
}

/** The mistakes that predict every one of these outputs. */
function predicting(seen) {
  const [first, ...others] = seen.toSorted((a, b) => (a.output === a.expected) - (b.output === b.expected));
  const pairs = others.flatMap(({ input, output }) => [input, output]);
  const assessor = engine.assess(
    engine.readBoard(first.input, ""),
    13460,
    first.expected,
    first.output,
    pairs,
    "en",
  );
  let assessment;
  while (!assessment) assessment = assessor.run();
  assessor.free();
  return assessment.causes.map(({ mistake }) => mistake);
}

/** @param {{ input: string, expected: string }[]} further */
export async function examine({ source }, further = [], problem = 13460) {
  const python = new Python(source);
  try {
    const report = await judge(python, problem);
    const isCaught = report.verdict !== "accepted";
    const result = { report, isCaught, isWrong: isCaught };
    if (further.length > 0 && (!isCaught || report.causes.length > 0)) {
      const seen = [];
      for await (const { output = "", ending } of python.runs(further.map(({ input }) => input))) {
        seen.push({ ...further[seen.length], output: ending ? ending : output.trim() });
        if (!isCaught && seen.at(-1).output !== seen.at(-1).expected) return { ...result, isWrong: true };
      }
      result.isMisnamed = isCaught && !predicting(seen).includes(report.causes[0]);
    }
    return result;
  } finally {
    python.end();
  }
}

/** The indices of up to `most` boards that a program fails. A time-out is the last. */
export async function failures(source, boards, most = Infinity) {
  const [python, failed] = [new Python(source), []];
  try {
    let at = 0;
    for await (const { output = "", ending } of python.runs(boards.map(({ input }) => input))) {
      if (ending || output.trim() !== boards[at].expected) failed.push(at);
      if (failed.length === most || ending === "timed-out") break;
      at++;
    }
    return failed;
  } finally {
    python.end();
  }
}

/** Runs `work` on each, two at a time, until `isEnough` says so. */
export async function inPairs(items, work, isEnough = () => false) {
  const results = [];
  let next = 0;
  const worker = async () => {
    while (next < items.length && !isEnough(results)) {
      const item = items[next++];
      results.push({ ...item, ...(await work(item)) });
    }
  };
  await Promise.all([worker(), worker()]);
  return results;
}
