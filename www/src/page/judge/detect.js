// Which language a text is in, if it is a program at all.

/** @typedef {import("../../engine/session.js").Language} Language */

/** @type {Record<Language, string>} */
export const LANGUAGE_NAMES = {
  python: "Python",
  cpp: "C++",
  c: "C",
  java: "Java",
  javascript: "JavaScript",
};

/** @type {Record<string, Language>} */
const EXTENSIONS = {
  py: "python",
  cpp: "cpp",
  cc: "cpp",
  cxx: "cpp",
  c: "c",
  java: "java",
  js: "javascript",
  cjs: "javascript",
  mjs: "javascript",
};

/** @type {[Language, RegExp[]][]} Each pattern is a vote. */
const SIGNS = [
  [
    "python",
    [
      /^ *def \w+\(/m,
      /^(from \w+ )?import [\w, *]+$/m,
      /\binput\(\)|sys\.stdin|open\(0\)/,
      /^\s*print\(.*\)$/m,
      /\bin range\(|\belif |^\s*while .*:$/m,
    ],
  ],
  ["java", [/\bstatic void main\b/, /^import java\./m, /\bSystem\.(in|out)\b/, /\bpublic class \w/]],
  [
    "javascript",
    [
      /\brequire\(["']/,
      /\bconsole\.log\(/,
      /\bprocess\.\w/,
      /^\s*(const|let|var) [\w[{][^=;]*=/m,
      /\bfunction \w+\(|\) => /,
    ],
  ],
  [
    "cpp",
    [
      /^\s*#\s*include\s*[<"]/m,
      /\bint main\s*\(/,
      /\b(cin|scanf|scanf_s)\b/,
      /\b(cout|printf)\b/,
      /using namespace std/,
    ],
  ],
];
const ONLY_CPP =
  /#\s*include\s*<(\w+|bits\/.*)>|\bnamespace\b|::|\b(class|template|new|bool|true|false)\b|\w\s*&\s*\w+\s*[,)]/;

/** @param {string} name */
export const languageOfFile = (name) =>
  new Map(Object.entries(EXTENSIONS)).get(name.toLowerCase().split(".").pop() ?? "");

/**
 * @param {string} text
 * @param {number} leastVotes
 * @returns {Language | undefined}
 */
export function detectLanguage(text, leastVotes = 1) {
  // Blank lines and long ones are dropped, since the patterns are slow on them.
  const sample = text
    .slice(0, 20_000)
    .split("\n")
    .map((line) => line.trimEnd().slice(0, 200))
    .filter(Boolean)
    .join("\n");
  const votes = SIGNS.map(([, signs]) => signs.filter((sign) => sign.test(sample)).length);
  const most = Math.max(...votes);
  if (most < leastVotes) return undefined;
  const [language] = SIGNS[votes.indexOf(most)];
  if (language !== "cpp") return language;
  // C++ takes nearly all C, so C needs proof: its headers, and no struct used without the word.
  const hasBareStruct = /^\s*struct \w+\s*\{/m.test(sample);
  return /<stdio\.h>/.test(sample) && !ONLY_CPP.test(sample) && !hasBareStruct ? "c" : "cpp";
}
