// The catalogue's messages as sentences. Import the messages themselves from "#messages".

import { LANGUAGES } from "#messages";

/**
 * @typedef {<Names extends string = never>(
 *   message: import("#messages").Message<Names>,
 *   ...values: [Names] extends [never] ? [] : [Record<NoInfer<Names>, string | number>]
 * ) => string} Say
 */

/**
 * The first of `tags` that we speak, or else the browser's choice, or else English.
 * @param {(string | null | undefined)[]} tags
 */
export function chooseLanguage(...tags) {
  const wanted = [...tags, ...navigator.languages].map((tag) => tag?.toLowerCase().split(/\b/)[0] ?? "");
  return wanted.find((tag) => LANGUAGES.includes(tag)) ?? LANGUAGES[0];
}

/**
 * `{count}` is a value. `{count:one|# more}` is "one" if that value is 1, and else "2 more".
 * @type {(lang: string) => Say}
 */
export const speaker =
  (lang) =>
  (message, ...[values]) =>
    message[LANGUAGES.indexOf(lang)].replace(
      /\{(\w+)(?::(.*?)\|(.*?))?\}/g,
      (_, name, one = "#", other = "#") => {
        const value = `${Object(values)[name]}`;
        return (value === "1" ? one : other).split("#").join(value);
      },
    );

/** @param {number} count Both languages write it with commas. */
export const grouped = (count) => count.toLocaleString("en");
