// Programs that a harness, the page's compiler or a lenient judge could get wrong.
//
// `.ci/slow/alone.test.js` runs each in a real process, and checks the verdict here against that.

import { program } from "./programs.js";

const edited =
  (name, original) =>
  (...edits) => ({ name, source: program(original, ...edits) });
const [python, node, module, cpp, c, java] = [
  edited("a.py", "cells.py"),
  edited("a.js", "lines.cjs"),
  edited("a.mjs", "lines.cjs"),
  edited("a.cpp", "queue.cpp"),
  edited("a.c", "recursive.c"),
  edited("Main.java", "Main.java"),
];
const PRINT = "print(search())";
const STDIN_JS = 'require("node:fs").readFileSync(0, "utf8")';
const ALL = "#include <bits/stdc++.h>";
const FEW = "#include <iostream>\n#include <queue>";
const START = "State start;";
const pythonWith = (lines, ...edits) => ({ name: "a.py", source: `${lines}\n${python(...edits).source}` });
const cppDoing = (lines, ...edits) => cpp(START, `${lines}\n${START}`, ...edits);

const FAST_IO = `import io, os, sys
class Fast(io.IOBase):
    def __init__(self, file):
        self.fd, self.kept, self.writes = file.fileno(), io.BytesIO(), "r" not in file.mode
        if not self.writes: self.kept = io.BytesIO(os.read(self.fd, max(os.fstat(self.fd).st_size, 8192)))
    def write(self, text): self.kept.write(text.encode())
    def flush(self):
        if self.writes: os.write(self.fd, self.kept.getvalue()); self.kept = io.BytesIO()
sys.stdin, sys.stdout = Fast(sys.stdin), Fast(sys.stdout)
input = lambda: sys.stdin.kept.readline().decode().rstrip()`;

const UNDEFINED = ["undefined-behaviour"];
const LUCKY = [...UNDEFINED, "lucky"];
const unsure = { isBeyondPage: true };
const anyNotes = undefined;

/**
 * As in habits.js. With no notes given, any will do. The page may have no verdict on one that is beyond it.
 * @type {[title: string, file: object, verdict: string, notes?: string[], more?: object][]}
 */
export const DIFFERENCES = [
  ["a space first", python(PRINT, 'print("", search())'), "wrong-answer", ["spacing", "answers-right"]],
  ["spaces last", python(PRINT, 'print(search(), " \\n")'), "accepted", []],
  [
    "lines to devnull",
    pythonWith('import os\nprint(1, file=open(os.devnull, "w"), flush=True)'),
    "accepted",
    [],
  ],
  ["lines to a log", pythonWith('with open("debug.log", "w") as log: print(1, file=log)'), "accepted", []],
  [
    "_exit with nothing flushed",
    python(PRINT, `${PRINT}\nimport os\nos._exit(0)`),
    "wrong-answer",
    ["no-output"],
  ],
  [
    "_exit inside try",
    python(PRINT, "import os\ntry:\n    print(search(), flush=True)\n    os._exit(0)\nexcept:\n    print(9)"),
    "accepted",
    [],
  ],
  ["a FastIO template", pythonWith(FAST_IO), "accepted", []],
  [
    "FileIO",
    pythonWith(
      "import io\nlines = iter(io.FileIO(0).read().decode().split('\\n'))\ninput = lambda: next(lines)",
    ),
    "accepted",
    [],
  ],
  ["resource", pythonWith("import resource\nresource.getrlimit(resource.RLIMIT_STACK)"), "accepted", []],
  ["an annotation with no import", pythonWith("def f(x: List[int]): pass"), "runtime-error", []],
  ["a local annotation with no import", pythonWith("def f():\n    x: List[int] = []\nf()"), "accepted", []],
  [
    "fileinput",
    pythonWith("import fileinput\nlines = fileinput.input()\ninput = lambda: next(lines).rstrip()"),
    "accepted",
    [],
  ],
  ["mmap, which no harness has", pythonWith("import mmap"), "accepted", anyNotes, unsure],

  ["writing a number", node("console.log(", "process.stdout.write("), "runtime-error"],
  [
    "export",
    module(
      STDIN_JS,
      'readFileSync(0, "utf8")',
      "const PROBLEM",
      'import { readFileSync } from "fs";\nexport const PROBLEM',
    ),
    "accepted",
    ["es-module"],
  ],
  [
    "readSync",
    node(
      STDIN_JS,
      '((it) => it.toString("utf8", 0, require("fs").readSync(0, it, 0, 999)))(Buffer.alloc(999))',
    ),
    "accepted",
    [],
  ],
  [
    "openStdin",
    node(
      `solve(${STDIN_JS}`,
      'process.openStdin().on("data", (it) => solve(String(it)',
      'split("\\n"));',
      'split("\\n")));',
    ),
    "accepted",
    [],
  ],
  [
    "a log file",
    node("const PROBLEM", 'require("fs").writeFileSync("log", "1");\nconst PROBLEM'),
    "accepted",
    [],
  ],
  [
    "uptime, which no harness has",
    node("const PROBLEM", "process.uptime();\nconst PROBLEM"),
    "accepted",
    anyNotes,
    unsure,
  ],

  [
    "two public classes",
    java("public class Main", "public class Pair {}\npublic class Main"),
    "compile-error",
  ],
  ["a main that isn't public", java("public static void main", "static void main"), "compile-error"],

  [
    "a 64-bit long",
    cppDoing("volatile long mask = 1;\nif (!(mask * 65536 * 65536)) return 0;"),
    "accepted",
    [],
    unsure,
  ],
  ["memset with no header", cppDoing("memset(board, 0, 9);", ALL, FEW), "compile-error", ["missing-header"]],
  ["INT_MAX with no header", cppDoing("n = INT_MAX;", ALL, FEW), "compile-error", ["missing-header"]],
  ["reverse with no header", cppDoing("reverse(dy, dy);", ALL, FEW), "compile-error", ["missing-header"]],
  ["its own map and reverse", cppDoing("int map = 0, reverse = map;", ALL, FEW), "accepted", []],
  [
    "sort through functional",
    cppDoing("sort(dy, dy);", ALL, `${FEW}\n#include <functional>`),
    "accepted",
    [],
  ],
  ["a bare return in main", cpp('finish("");', 'finish("");\nreturn;'), "compile-error"],
  ["no main", cpp("int main()", "int start()"), "compile-error"],
  [
    "GCC's own ways",
    cppDoing(
      `struct P { int v; bool operator<(const P &o) { return v < o.v; } } ps[] = {{2}, {1}};
      sort(ps, ps + 2), random_shuffle(ps, ps + 1);
      if (!(0 <= n < 10) || __gcd(4, 6) != __lg(4) || ps[0].v != 1 || complex<double>(1).real() != 1) return 1;`,
      "int main()",
      "main()",
    ),
    "accepted",
    [],
  ],
  [
    "printf and then cout, unsynchronised",
    cppDoing(
      "ios::sync_with_stdio(0);",
      "cout << (path.empty() ? -1 : (int)path.size()) << endl",
      'printf("\\n"), cout << (path.empty() ? -1 : (int)path.size())',
    ),
    "accepted",
    [],
  ],
  [
    "old C: gets, a late void function, and main(n)",
    c(
      "int main(void) {",
      "main(count) {\nchar none[2];\nif (!count) gets(none);\nlate();",
      "return 0;\n}",
      "return 0;\n}\nvoid late() {}",
    ),
    "accepted",
    [],
  ],
  [
    "void main that exits",
    c("int main(void)", "void main()", "return 0;\n}", "exit(0);\n}"),
    "accepted",
    ["void-main"],
  ],
  [
    "an array of 400 MB that is hardly touched",
    cpp("bool visited[10][10][10][10];", "int visited[100][100][100][100] = {0,};"),
    "accepted",
    [],
  ],
  [
    "an array of 600 MB that is hardly touched",
    cpp("bool visited[10][10][10][10];", "int visited[150][100][100][100];"),
    "accepted",
    [],
    unsure,
  ],
  ["a large array in C", c("met[100][100]", "met[3000][3000]"), "accepted", []],
  ["a log file", c("int main(void) {", 'int main(void) {\nfputs("1", fopen("log", "w"));'), "accepted", []],
  ["C++ saved as C", { ...cpp(), name: "a.c" }, "compile-error", ["looks-like-cpp"]],

  ...[
    ["an index past the end", "static volatile int seen[3][10];\nseen[0][n] = 1;", "seen[0][n]", /Index 10 /],
    [
      "an increment past the end",
      "static volatile int seen[10];\nseen[n]++;",
      "seen[n]++",
      /outside (an|the) array/,
    ],
    ["an overflow", "volatile int big = 2147483647;\nbig = big + n;", "big + n", /overflows/],
    [
      "a vector's index",
      "vector<int> few(3);\nfew.reserve(16);\nvolatile int got = few[n];",
      "few[n]",
      /standard library/,
    ],
    [
      "a row with no room for its end",
      'static char rows[2][10];\nstatic volatile int last = 1;\nstatic_cast<void>(scanf("%d %d", &n, &m));\nfor (int i = 0; i < n; i++) scanf("%s", rows[last]), memcpy(board[i], rows[last], m);',
      'scanf("%s"',
      /room for 11/,
      ["cin >> n >> m;", "", "cin >> board[i][j];", ""],
    ],
  ].map(([title, lines, line, says, edits]) => [
    title,
    edits ? cppDoing(lines, ...edits) : cpp("queue<State> q;", `${lines}\nqueue<State> q;`),
    "runtime-error",
    LUCKY,
    { line, says, isUndefined: true },
  ]),
  [
    "no return",
    cppDoing("clear();", "int main()", "int clear() { n = 0; }\nint main()"),
    "rejected",
    anyNotes,
    { line: "int clear", says: /without returning/, isUndefined: true },
  ],
  [
    "an array that is never initialised",
    cppDoing("bool visited[10][10][10][10];"),
    "rejected",
    anyNotes,
    { says: /before setting it/, isUndefined: true },
  ],
];
