// Which language a text is in, if it is a program at all.

import { LANGUAGES } from "../../shared/languages.js";

/** @type {[string, RegExp[]][]} Each pattern is a vote. */
const SIGNS = Object.values(LANGUAGES).map(({ id, signs }) => [
  id,
  signs.map((sign) => new RegExp(sign, "m")),
]);
const ONLY_CPP = /#\s*include\s*<(\w+|bits\/.*)>|\bnamespace\b|::|\b(class|template)\b/;
const LIKELY_CPP = /\b(new|bool|true|false)\b|\w\s*&\s*\w+\s*[,)]|^\s*struct \w+\s*\{/m;
const ONLY_C = /<stdbool\.h>|=\s*(m|c|re)alloc\s*\(/;

/** @param {string} name */
export const languageOfFile = (name) =>
  Object.values(LANGUAGES).find(({ extensions }) =>
    extensions.includes(name.toLowerCase().split(".").pop() ?? ""),
  )?.id;

/**
 * @param {string} text
 * @param {number} leastVotes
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
  const tied = SIGNS.filter((_, i) => votes[i] === most).map(([id]) => id);
  // A `printf` or a `main` is a sign of other languages too.
  const language = tied.find((id) => id !== "cpp") ?? "cpp";
  if (language !== "cpp") return language;
  // C++ takes nearly all C, so C needs proof.
  const isC = ONLY_C.test(sample) || (/<stdio\.h>/.test(sample) && !LIKELY_CPP.test(sample));
  return isC && !ONLY_CPP.test(sample) ? "c" : "cpp";
}

/**
 * The language follows the code, unless the user chose one for this very code.
 * @type {(draft: import("../draft.js").Draft, source: string) => { language: string, isChosen: boolean }}
 */
export function languageAfterEdit({ source: before, language, isChosen: wasChosen }, source) {
  const detected = detectLanguage(source);
  let [head, tail] = [0, 0];
  const most = Math.min(before.length, source.length);
  while (head < most && before[head] === source[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === source.at(-1 - tail)) tail++;
  // A choice made in an empty editor is for the code to come, unless that is plainly something else.
  const isSameCode = before.trim()
    ? 2 * (head + tail) >= Math.max(before.length, source.length)
    : !detected || LANGUAGES[detected].grammar === LANGUAGES[language].grammar;
  const isChosen = wasChosen && isSameCode;
  return { language: (!isChosen && detected) || language, isChosen };
}
