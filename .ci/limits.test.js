// The command's limits on time, memory and the stack, and the toolchains that it grades with.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { program } from "../www/test/support/programs.js";
import { command, folder, marbleEscape, reportOn, write } from "./support/command.js";

const PYTHON = `${execFileSync("python3", ["-c", "import sys; print(sys.executable, end='')"])}`;
const withPathFirst = (place) => ({ PATH: `${join(folder, place)}:${process.env.PATH}` });

function grades(place, environment) {
  const { stdout } = command(["check", place, "--problem", "tilt", "--json"], environment);
  return stdout.trim().split("\n").map(JSON.parse);
}

test("time and memory count over every process that a program starts", () => {
  const inChild = (code, ...flags) => {
    const words = ["check", "--json", ...flags, "--", "sh", "-c", `${PYTHON} -c "${code}"; true`];
    return JSON.parse(command(words).stdout).counterexample.message;
  };
  const busy = "import time\nwhile time.process_time() < 2: pass";
  assert.match(inChild(busy, "--timeout", "0.5"), /still running after 0\.\d s/);
  assert.match(inChild("import time; kept = b'x' * 2**31; time.sleep(9)"), /out of memory/);
});

for (const [name, source] of Object.entries({
  "queue.js": "const queue = [];\nfor (let i = 0; ; i++) queue.push({ i, cells: [i, i, i, i] });",
  "deep.py": "import sys\nsys.setrecursionlimit(10**9)\ndef f(n):\n    return f(n + 1)\nf(0)",
  "queue.cpp": "#include <queue>\nint main() { std::queue<long> q; for (;;) q.push(1); }",
})) {
  test(`${name} runs out of memory, and not out of time`, () => {
    const { verdict, counterexample } = reportOn({ name, source });
    assert.deepEqual([verdict, /out of memory/.test(counterexample.message)], ["runtime-error", true]);
  });
}

test("a stack that the system refuses is reported", () => {
  write({ "unfinished.py": "(" });
  const under = (kilobytes) =>
    `${spawnSync("sh", ["-c", `ulimit -s ${kilobytes}; ${marbleEscape} --lang en check unfinished.py`], { cwd: folder }).stderr}`;
  assert.match(under(8192), /won't give programs a stack of 96 MB/);
  assert.doesNotMatch(under(200_000), /stack/);
});

test("a class is graded with a virtual environment that lies in its folder, and clutter gets no row", () => {
  write({
    "course/kim.py": program("tilt.py"),
    "course/lee/bin/Main.class": "",
    "course/lee/build/generated.c": "",
    "course/lee/main.py": "(",
    "course/node_modules/left/index.js": "",
  });
  execFileSync(PYTHON, ["-m", "venv", "--without-pip", join(folder, "course/tools")]);
  assert.deepEqual(
    grades("course", withPathFirst("course/tools/bin")).map(({ file, verdict }) => [file, verdict]),
    [
      ["kim.py", "accepted"],
      ["lee/main.py", "compile-error"],
    ],
  );
});

test("a launcher script works, and opens nothing around it to students", () => {
  const secrets = ["home/.local/share/grades.txt", "home/.local/bin/answers.sh"];
  const paths = JSON.stringify(secrets.map((name) => join(folder, name)));
  write({
    ...Object.fromEntries(secrets.map((name) => [name, "secret"])),
    "prying/a.py": `import os
def can_read(path):
    try: return os.open(path, os.O_RDONLY) > 0
    except OSError: return False
raise ValueError([can_read(path) for path in ${paths}])`,
    "prying/b.c": `#include <stdio.h>\n#include <signal.h>\n#include <unistd.h>\n#include <sys/syscall.h>
int main(void) {
  long other = syscall(SYS_tgkill, getppid(), getppid(), 0), old = syscall(SYS_tkill, getppid(), 0);
  fprintf(stderr, "error: %ld %ld %d\\n", other, old, raise(SIGCONT));
  return 1;
}`,
  });
  writeFileSync(join(folder, "home/.local/bin/python3"), `#!/bin/sh\n${PYTHON} "$@"\n`, { mode: 0o755 });
  symlinkSync("/usr/bin/gcc", join(folder, "home/.local/bin/gcc"));
  const [python, c] = grades("prying", withPathFirst("home/.local/bin"));
  assert.match(python.remark, /ValueError: \[False, False\]/);
  assert.match(c.remark, /error: -1 -1 0/);
});

test("a tool that fails its probe is reported with its own error", () => {
  write({ "broken/a.py": "print(1)" });
  writeFileSync(join(folder, "broken/python3"), "#!/bin/sh\necho no such version >&2; exit 1", {
    mode: 0o755,
  });
  const { status, stderr } = command(["check", "broken/a.py"], { PATH: join(folder, "broken") });
  assert.equal(status, 2);
  assert.match(stderr, /broken\/python3 doesn't work here.*no such version/s);
});
