// `marble-escape check FOLDER`, with this machine's Python, GCC and JDK.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { program, WRONG_STEP_BACK } from "../www/test/support/programs.js";
import { command, folder } from "./support/command.js";

function write(files) {
  for (const [name, source] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), source);
  }
}

/** By Python's own reader. */
function readCsv(name) {
  const script =
    "import csv, json, sys; print(json.dumps(list(csv.DictReader(open(sys.argv[1], encoding='utf-8-sig', newline='')))))";
  return JSON.parse(execFileSync("python3", ["-c", script, join(folder, name)]));
}

test("a folder gives a table and a CSV, and a bad program costs only its row", () => {
  write({
    "class/=1+1.py": program("distances.py"),
    [`class/${"김철수".normalize("NFD")}/Main.java`]: program("Main.java", ...WRONG_STEP_BACK),
    'class/a,"b".cpp': "int main( {",
    "class/hangs.c": "int main() { for (;;); }",
    "class/crash.py": "print(1 // 0)",
    "class/report.hwp": "",
    "class/.DS_Store": "",
  });
  mkdirSync(join(folder, "class/late"));
  const { status, stdout } = command([
    "check",
    "class",
    "--csv",
    "grades.csv",
    "--site",
    "https://example.org/",
  ]);
  assert.equal(status, 1);
  assert.match(stdout, /^=1\+1\.py +Python +Accepted +2276\/2276( +100%){7} +\d+$/m);
  assert.match(stdout, /1 of 7 accepted\.\n$/);

  assert.ok(readFileSync(join(folder, "grades.csv"), "utf8").startsWith('\uFEFF"File"'));
  const rows = readCsv("grades.csv");
  assert.deepEqual(
    rows.map((row) => [row.File, row.Language, row.Verdict]),
    [
      ["'=1+1.py", "Python", "Accepted"],
      ['a,"b".cpp', "C++", "Compile error"],
      ["crash.py", "Python", "Runtime error"],
      ["hangs.c", "C", "Time limit exceeded"],
      ["late", "", "No verdict"],
      ["report.hwp", "", "No verdict"],
      ["김철수/Main.java", "Java", "Wrong answer"],
    ],
  );
  assert.match(rows[2].Remarks, /ZeroDivisionError/);
  assert.ok(rows[3]["Slowest (ms)"] >= 2000);
  const wrong = rows[6];
  assert.ok(Number(wrong["Collisions: passed"]) < Number(wrong["Collisions: tried"]));
  assert.match(`${wrong.Cause} ${wrong.Remarks}`, /Stepping the wrong marble back/);
  assert.match(wrong.Counterexample, /^https:\/\/example\.org\/#board=me1-/);
});

test("several files are a class too, for any rung, with the CSV on standard output", () => {
  write({ "right.py": program("tilt.py"), "wrong.py": program("tilt.py", '".O"', '"."') });
  const { stdout, status } = command([
    "check",
    "right.py",
    "--csv",
    "wrong.py",
    "--problem",
    "tilt",
    "--lang",
    "ko",
  ]);
  assert.equal(status, 1);
  assert.match(
    stdout,
    /^\uFEFF"파일".*\r\n"right\.py","Python","맞았.*\r\n"wrong\.py","Python","틀렸.*&moves=[LRUD]"\r\n$/,
  );
  assert.equal(command(["check", "right.py", "right.py", "--problem", "tilt"]).status, 0);
});

test("a stray file among them doesn't make a command, and a crash passes no board", () => {
  write({ "a.pdf": "", "b.py": `${program("tilt.py")}exit(3)`, "c.py": program("tilt.py") });
  const { stdout } = command(["check", "a.pdf", "b.py", "c.py", "--problem", "tilt"]);
  assert.match(
    stdout,
    /^a\.pdf +No verdict.*\nb\.py +Python +Runtime error +0\/\d+ .*\nc\.py +Python +Accepted/m,
  );
  assert.match(
    command(["check", "b.py", "--csv", "out.txt"]).stderr,
    /out\.txt is not a source file.*--csv=FILE/,
  );
});

test("a folder with no program is an error", () => {
  write({ "empty/notes.txt": "" });
  const { status, stderr } = command(["check", "empty"]);
  assert.deepEqual([status, /No source file/.test(stderr)], [2, true]);
});
