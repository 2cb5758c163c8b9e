// A post as it is stored, in the browser and in a file. docs/posts.md describes it.

import * as m from "#messages";
import { IMAGE_OPTIONS } from "#options";
import { t } from "../ui.js";

/** @typedef {import("../embed/figure.js").Figure & { text: string }} PostFigure `text` is the paragraph above it. */
/**
 * @typedef {object} Post
 * @property {string} title
 * @property {string} platform one of `PLATFORMS`, or "" until the author has been asked
 * @property {number} width
 * @property {"light" | "dark"} theme
 * @property {string} scriptAddress where the author keeps the script, or ""
 * @property {PostFigure[]} figures
 */

/** What each takes: the formats for a moving and a still image, and where its live figures go, if it runs scripts. */
export const PLATFORMS = /** @type {const} */ ({
  tistory: { name: m.postTistory, how: m.postTistoryHow, formats: ["gif", "png"], live: "html" },
  velog: { name: m.postVelog, how: m.postVelogHow, formats: ["gif", "png"], live: "" },
  naver: { name: m.postNaver, how: m.postNaverHow, formats: ["gif", "png"], live: "" },
  notion: { name: m.postNotion, how: m.postNotionHow, formats: ["gif", "png"], live: "" },
  github: { name: m.postGithub, how: m.postGithubHow, formats: ["svg", "svg"], live: "" },
  static: { name: m.postStatic, how: m.postStaticHow, formats: ["svg", "svg"], live: "markdown" },
});

/** @type {(post: Post) => (typeof PLATFORMS)[keyof typeof PLATFORMS] | undefined} */
export const platformOf = (post) => Object.entries(PLATFORMS).find(([id]) => id === post.platform)?.[1];

export const MOST_FIGURES = 60;
export const MOST_BYTES = 10e6;
const STAMP = { format: "marble-escape-post", version: 1 };

/** @type {Post} */
export const EMPTY = { title: "", platform: "", width: 700, theme: "light", scriptAddress: "", figures: [] };

/** @param {Post} post */
export const writePost = (post) => JSON.stringify({ ...STAMP, ...post }, null, 2);

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @type {Record<keyof Post, (value: any) => boolean>} A figure's options are checked when it is drawn. */
const FIELDS = {
  title: isText,
  platform: (id) => id === "" || (isText(id) && Object.hasOwn(PLATFORMS, id)),
  width: (width) =>
    Number.isInteger(width) && width >= IMAGE_OPTIONS.width.min && width <= IMAGE_OPTIONS.width.max,
  theme: (theme) => theme === "light" || theme === "dark",
  scriptAddress: isText,
  figures: (all) => Array.isArray(all) && all.length <= MOST_FIGURES,
};

/** @type {(text: string) => Post} Throws an error that says what is wrong with it. */
export function readPost(text) {
  let given;
  try {
    given = JSON.parse(text);
  } catch {
    // It is no post, then.
  }
  if (given?.format !== STAMP.format) throw new Error(t(m.postNotOne));
  if (given.version > STAMP.version) throw new Error(t(m.postNewer));
  const [wrong] = Object.entries(FIELDS).find(([name, accepts]) => !accepts(given[name])) ?? [];
  if (wrong) throw new Error(t(m.postDamaged, { name: wrong }));

  /** @type {Post} */
  const { title, platform, width, theme, scriptAddress, figures } = given;
  const at = figures.findIndex(
    (it) => !isText(it?.board) || !isText(it.text) || it.options?.constructor !== Object,
  );
  if (at >= 0) throw new Error(t(m.postDamaged, { name: t(m.postFigure, { number: at + 1 }) }));
  return { title, platform, width, theme, scriptAddress, figures };
}
