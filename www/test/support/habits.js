// Programs as people save them, and what the judge should say of each. The page and the command line
// are both held to these.

import { program, WRONG_STEP_BACK } from "./programs.js";

/** With Korean Windows' code page and line ends. The comment is "빨간 구슬". */
const inCp949 = (mark, source) =>
  Buffer.concat([
    Buffer.from(`${mark} `),
    Buffer.from("bba1b0a320b1b8bdbd", "hex"),
    Buffer.from(`\n${source}`.replaceAll("\n", "\r\n")),
  ]);

const STDIN_JS = 'require("node:fs").readFileSync(0, "utf8")';
const SOLVE_JS = `solve(${STDIN_JS}.trim().split("\\n"));`;
const python = (...edits) => ({ name: "a.py", source: program("distances.py", ...edits) });
const node = (...edits) => ({ name: "a.js", source: program("lines.cjs", ...edits) });
const cpp = (...edits) => ({ name: "a.cpp", source: program("queue.cpp", ...edits) });
const c = (...edits) => ({ name: "a.c", source: program("recursive.c", ...edits) });
const java = (...edits) => ({ name: "Main.java", source: program("Main.java", ...edits) });
const file = (name, source) => ({ name, source });

/** @type {[title: string, file: object, verdict: string, notes?: string[], more?: { line?: string, errors?: RegExp, says?: RegExp }][]} */
const LISTED = [
  ["recursion, with setrecursionlimit", file("a.py", program("pruned.py")), "accepted"],
  ["brute force on copies", file("a.py", program("copies.py")), "accepted"],
  ["CP949, CRLF and a Korean name", file("구슬 탈출 2.py", inCp949("#", program("cells.py"))), "accepted"],
  [
    "an input file",
    python("input = sys", 'sys.stdin = open("C:\\\\백준\\\\input.txt", "r")\ninput = sys'),
    "accepted",
    ["input-file"],
  ],
  [
    "open(0), after a BOM",
    file("a.py", `\uFEFF${program("distances.py", "sys.stdin.readline", "open(0).readline")}`),
    "accepted",
  ],
  [
    "stdin.buffer, and a builtin changed",
    python(
      "input = sys.stdin.readline",
      "input = lambda: sys.stdin.buffer.readline().decode()\nimport builtins\nassert not hasattr(builtins, 'x')\nbuiltins.x = 1",
    ),
    "accepted",
  ],
  [
    "a prompt",
    file("a.py", program("cells.py", "int, input()", 'int, input("Enter N M: ")')),
    "wrong-answer",
    ["prompt", "answers-right"],
  ],
  [
    "a BOM in the output",
    file("a.py", program("cells.py", "print(search())", 'print("\\ufeff" + str(search()))')),
    "wrong-answer",
    ["byte-order-mark", "answers-right"],
  ],
  [
    "debugging lines and a bug",
    python(
      ...WRONG_STEP_BACK,
      "queue = deque",
      'print("size", n, m)\nqueue = deque',
      "    exit()",
      '    print("left", len(queue))\n    exit()',
    ),
    "wrong-answer",
    ["extra-output", "answers-wrong"],
  ],
  ["exit(1)", python("exit()", "sys.exit(1)"), "runtime-error", ["exit-status", "answers-right"]],
  ["an answer that never changes", file("a.py", "print(-1)"), "wrong-answer", ["same-output"]],
  [
    "no output",
    file("a.py", program("cells.py", "print(search())", "search()")),
    "wrong-answer",
    ["no-output"],
  ],
  ["another problem's answer", python("13460", "15644"), "wrong-answer", ["other-problem"]],
  [
    "an exception after much logging",
    python("dy = [", 'print("log\\n" * 3000, file=sys.stderr)\nboard[2][m + 0]\ndy = ['),
    "runtime-error",
    [],
    { line: "m + 0", errors: /IndexError: list index out of range$/ },
  ],
  [
    "a syntax error",
    python("def finish(path):", "def finish(path)"),
    "compile-error",
    [],
    { line: "def finish", errors: /SyntaxError/ },
  ],
  [
    "endless recursion",
    file("a.py", "def f(n):\n    return f(n + 1)\nf(0)"),
    "runtime-error",
    ["deep-recursion"],
    { line: "return" },
  ],
  [
    "the answer in a file",
    file("a.py", program("cells.py", "print(search())", 'print(search(), file=open("output.txt", "w"))')),
    "accepted",
    ["output-file"],
  ],
  ["endless output", file("a.py", "while True: print('debug')"), "output-limit"],
  [
    "endless allocation",
    file("a.py", "kept = []\nwhile True: kept.append([0] * 10**6)"),
    "runtime-error",
    [],
    { says: /out of memory/ },
  ],

  [
    "a file chosen by platform",
    node(
      STDIN_JS,
      'require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : __dirname + "/input.txt").toString()',
    ),
    "accepted",
  ],
  [
    "an input file, and an undeclared global",
    node(
      STDIN_JS,
      'require("fs").readFileSync("./input.txt").toString()',
      "const PROBLEM",
      'if (typeof used !== "undefined") throw 1;\nused = true;\nconst PROBLEM',
    ),
    "accepted",
    ["input-file"],
  ],
  [
    "readline",
    node(
      SOLVE_JS,
      'const lines = [];\nrequire("readline").createInterface({ input: process.stdin, output: process.stdout }).on("line", (line) => lines.push(line)).on("close", () => solve(lines));',
    ),
    "accepted",
  ],
  [
    "chunks of stdin",
    node(
      SOLVE_JS,
      'const chunks = [];\nprocess.stdin.on("data", (chunk) => chunks.push(chunk)).on("end", () => solve(Buffer.concat(chunks).toString().trim().split("\\n")));',
    ),
    "accepted",
  ],
  [
    "a file that is tried and closed, and habits in comments",
    c(
      "int main(void) {",
      'int main(void) {\n// scanf_s("%d", &n);\nFILE *file = fopen("input.txt", "r");\nif (file) fclose(file), freopen("input.txt", "r", stdin);',
    ),
    "accepted",
    ["input-file"],
  ],
  [
    "a commented-out freopen, and its own abs",
    c(
      "int main(void) {",
      '// freopen("input.txt", "r", stdin);\nstatic int abs(int a, int b) { return a + b; }\nint main(void) {',
    ),
    "accepted",
  ],
  [
    "an error that quotes its own line",
    c("int main(void) {", 'int main(void) {\nsystem("pause");\noops += 1;'),
    "compile-error",
    [],
    { line: "oops", errors: /\| oops \+= 1/ },
  ],
  [
    "output through FileDescriptor.out",
    java(
      "static String map",
      "static PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true);\nstatic String map",
      "System.out.",
      "out.",
    ),
    "accepted",
  ],
  [
    "readline with await",
    node(
      SOLVE_JS,
      '(async () => { const lines = []; for await (const line of require("readline").createInterface({ input: process.stdin })) lines.push(line); solve(lines); })();',
    ),
    "accepted",
  ],
  [
    "an exception in a promise",
    file("a.js", "(async () => {\n  await 0;\n  null.x;\n})();"),
    "runtime-error",
    [],
    { line: "null", errors: /TypeError/ },
  ],
  [
    "a syntax error",
    node("const seen = new Set();", "const seen = new Set(;"),
    "compile-error",
    [],
    { line: "const seen" },
  ],
  ["endless recursion", file("a.js", "const f = () => f() + 1;\nf();"), "runtime-error", ["deep-recursion"]],
  [
    "a timer that never ends",
    file("a.js", "console.log(-1);\nsetInterval(() => {}, 1000);"),
    "time-limit",
    [],
    { says: /A timer keeps/ },
  ],
  ["endless output", file("a.js", "for (;;) console.log('debug');"), "output-limit"],
  [
    "endless allocation",
    file("a.js", "const kept = [];\nfor (;;) kept.push(new Array(1e6).fill(0.5));"),
    "runtime-error",
    [],
    { says: /out of memory/ },
  ],

  [
    "a global named visit, and freopen",
    cpp("visited", "visit", "State start;", 'freopen("input.txt", "r", stdin);\nState start;'),
    "accepted",
    ["name-clash", "input-file"],
  ],
  ["a syntax error", cpp("queue<State> q;", "queue<Stat> q;"), "compile-error", [], { line: "queue<Stat>" }],
  [
    "scanf_s, in CP949",
    file(
      "소스 1.c",
      inCp949(
        "//",
        `#pragma warning(disable:4996)\n${program("recursive.c", 'scanf("%s", map + i * m)', 'for (int j = 0; j < m; j += 1) scanf_s(" %c%n", map + i * m + j, 1, &found), found = 0', "scanf(", "scanf_s(")}`,
      ),
    ),
    "accepted",
    ["visual-studio"],
  ],
  [
    "freopen that the judge never sees",
    c(
      "int main(void) {",
      'int main(void) {\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif',
    ),
    "accepted",
  ],
  ["return 1", c("return 0;", "return 1;"), "runtime-error", ["exit-status", "answers-right"]],
  [
    "endless recursion",
    file("a.c", "volatile int sum;\nvoid f(int n) { f(n + 1); sum += n; }\nint main(void) { f(0); }"),
    "runtime-error",
    ["deep-recursion"],
  ],
  ["an endless loop", file("a.c", "int main(void) { for (volatile unsigned i = 0;; i++) {} }"), "time-limit"],
  [
    "endless output",
    file("a.c", '#include <stdio.h>\nint main(void) { for (;;) puts("debug"); }'),
    "output-limit",
  ],
  [
    "endless allocation",
    file("a.cpp", "char *volatile kept;\nint main() { for (;;) kept = new char[1 << 20]; }"),
    "runtime-error",
    [],
    { says: /out of memory/ },
  ],

  [
    "a package, another name, an input file and CP949",
    file(
      "구슬 탈출.java",
      inCp949(
        "//",
        `package boj.gold;\n${program("Main.java", "class Main", "class BOJ13460", "BufferedReader reader", 'System.setIn(new FileInputStream("res/input.txt"));\nBufferedReader reader')}`,
      ),
    ),
    "accepted",
    ["package", "class-name", "input-file"],
  ],
  [
    "a BOM, and debugging lines",
    file(
      "Main.java",
      `\uFEFF${program("Main.java", "int[] steps", 'System.out.println("size " + n);\nint[] steps')}`,
    ),
    "wrong-answer",
    ["extra-output", "answers-right"],
  ],
  [
    "an exception",
    java("int[] steps", "int last = map.charAt(n * m);\nint[] steps"),
    "runtime-error",
    [],
    { line: "int last", errors: /StringIndexOutOfBounds/ },
  ],
  [
    "a syntax error",
    java("int here = queue.poll();", "int here = queue.poll()"),
    "compile-error",
    [],
    { line: "int here" },
  ],
  [
    "endless recursion",
    file("Main.java", "public class Main { public static void main(String[] a) { main(a); } }"),
    "runtime-error",
    ["deep-recursion"],
  ],
  [
    "endless output",
    file(
      "Main.java",
      'public class Main { public static void main(String[] a) { for (;;) System.out.println("debug"); } }',
    ),
    "output-limit",
  ],
  [
    "endless allocation",
    file(
      "Main.java",
      "public class Main { public static void main(String[] a) { java.util.List<int[]> kept = new java.util.ArrayList<>(); for (;;) kept.add(new int[1 << 22]); } }",
    ),
    "runtime-error",
    [],
    { says: /out of memory/ },
  ],
];

export const HABITS = LISTED.map(([title, file, verdict, notes = [], more]) => [
  title,
  file,
  verdict,
  notes,
  more,
]);

/** Notes that depend on how busy the machine is. */
export const steadyNotes = (codes) =>
  codes.filter((code) => !["out-of-time", "may-be-slow", "try-pypy"].includes(code));
