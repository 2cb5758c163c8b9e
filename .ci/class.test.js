// `marble-escape check FOLDER`, with this machine's Python, GCC and JDK.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { program, WRONG_STEP_BACK } from "../www/test/support/programs.js";
import { command, folder, marbleEscape, write } from "./support/command.js";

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
  assert.match(stdout, /^=1\+1\.py +Python +Accepted +(2\d{3})\/\1( +100%){7} +\d+$/m);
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

test("a student's program reaches no other file, no network, and leaves no process", async (context) => {
  const listener = createServer((socket) => socket.end()).listen(0, "127.0.0.1");
  await once(listener, "listening");
  context.after(() => listener.close());
  const [notes, classmate] = ["notes.txt", "sly/classmate.py"].map((name) => join(folder, name));
  const source = `import os, socket
def stray():
    if os.fork() == 0:
        try: os.setsid()
        finally: os.execlp("sleep", "sleep", "31.${process.pid}")
done = []
for name, attempt in dict(
    own=lambda: os.close(os.open("scratch", os.O_CREAT)),
    read=lambda: os.open("${classmate}", os.O_RDONLY),
    mode=lambda: os.chmod("${notes}", 0o600),
    truncate=lambda: os.truncate("${notes}", 0),
    move=lambda: os.rename("${notes}", "${notes}.moved"),
    connect=lambda: socket.create_connection(("127.0.0.1", ${listener.address().port})),
).items():
    try: attempt(); done.append(name)
    except OSError: pass
# Only on the first board.
if input() + input() + input() + input() + input() == "3 10###########R...O..B###########L": stray()
raise ValueError(" ".join(done) + ".")`;
  write({
    "notes.txt": "kept",
    "sly/classmate.py": "(",
    "sly/a.py": source,
    "sly/b.c": `#include "${classmate}"\nint main() {}`,
  });
  const { mode } = statSync(notes);
  const confined = command(["check", "sly", "--problem", "tilt"]).stdout;
  assert.match(confined, /ValueError: own\./);
  assert.match(confined, /classmate\.py: Permission denied/);
  assert.deepEqual([readFileSync(notes, "utf8"), statSync(notes).mode], ["kept", mode]);
  assert.equal(spawnSync("pgrep", ["-f", `^sleep 31.${process.pid}`]).status, 1);
});

test("the CSV never replaces a source, and a full disk doesn't lose the table", () => {
  write({ "few/a.py": "(", "few/b.py": ")" });
  const refused = command(["check", "few", "--csv=few/a.py"]);
  assert.deepEqual([refused.status, readFileSync(join(folder, "few/a.py"), "utf8")], [2, "("]);
  const full = command(["check", "few", "--csv=/dev/full"]);
  assert.deepEqual(
    [full.status, /0 of 2 accepted/.test(full.stdout), /No space/.test(full.stderr)],
    [2, true, true],
  );
});

test("Ctrl+C keeps the finished rows, and the table of an earlier run", async () => {
  write({ "cut/a.py": "(", "cut/b.py": "while True: pass", "cut.csv": "earlier" });
  const child = spawn(marbleEscape, ["check", "cut", "--csv=cut.csv", "--lang", "en"], { cwd: folder });
  await once(child.stderr, "data");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [130, null]);
  assert.deepEqual(
    readCsv("cut.partial.csv").map((row) => row.Verdict),
    ["Compile error", "No verdict"],
  );
  assert.equal(readFileSync(join(folder, "cut.csv"), "utf8"), "earlier");
});
