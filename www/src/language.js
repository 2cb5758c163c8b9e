/** @typedef {"en" | "ko"} Lang */

/**
 * The first of `tags` that we speak, or else the browser's choice, or else English.
 * @param {(string | null | undefined)[]} tags
 * @returns {Lang}
 */
export function chooseLanguage(...tags) {
  const tag = [...tags, ...navigator.languages].find((tag) => /^(en|ko)\b/i.test(tag ?? ""));
  return /^ko/i.test(tag ?? "") ? "ko" : "en";
}

/**
 * With commas, as both languages write it. The first `toLocaleString` on a page takes tens of milliseconds.
 * @param {number} count
 */
export const grouped = (count) => `${count}`.replace(/\B(?=(...)+$)/g, ",");
