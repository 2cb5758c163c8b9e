// Which language a text is in, if it is a program at all.

import { LANGUAGES } from "../../shared/languages.js";

/** @type {[string, RegExp[]][]} Each pattern is a vote. */
const SIGNS = Object.values(LANGUAGES).map(({ id, signs }) => [
  id,
  signs.map((sign) => new RegExp(sign, "m")),
]);
const ONLY_CPP =
  /#\s*include\s*<(\w+|bits\/.*)>|\bnamespace\b|::|\b(class|template|new|bool|true|false)\b|\w\s*&\s*\w+\s*[,)]/;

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
  // C++ takes nearly all C, so C needs proof: its headers, and no struct used without the word.
  const hasBareStruct = /^\s*struct \w+\s*\{/m.test(sample);
  return /<stdio\.h>/.test(sample) && !ONLY_CPP.test(sample) && !hasBareStruct ? "c" : "cpp";
}
