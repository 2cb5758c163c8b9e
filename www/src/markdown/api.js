// The public call for posts.

import script from "#player-script";
import { check, checkOptions, integer, oneOf, SLICE_RULES, string } from "../api/arguments.js";
import { init } from "../engine/start.js";
import { PLATFORMS, settingsOf } from "./platforms.js";
import { filesOf, renderPost } from "./post.js";

/** @import { MarkdownOptions } from "../api/types.js" */

const RULES = {
  platform: oneOf(Object.keys(PLATFORMS)),
  width: integer(1),
  theme: string,
  lang: string,
  script: string,
};

/** @type {(options: MarkdownOptions, moreRules?: object) => Partial<import("./platforms.js").Settings>} */
export function chosenIn(options, moreRules) {
  checkOptions(options, { ...RULES, ...moreRules });
  const { platform, width, theme, lang, script } = options;
  return { platform, width: width?.toString(), theme, lang, script };
}

/**
 * Replaces a post's `marble` blocks for a platform, and keeps every other character. An option that
 * isn't given comes from the front matter. A block that is wrong rejects with a `PostError`.
 * @param {string} text
 * @param {MarkdownOptions} [options]
 * @returns {Promise<{ markdown: string, files: Record<string, Uint8Array> }>} each file's bytes, by its path from the post
 */
export async function renderMarkdown(text, options = {}) {
  check("text", text, string);
  const chosen = chosenIn(options, SLICE_RULES);
  await init();
  const post = await renderPost(text, settingsOf(text, chosen), options);
  return { markdown: post.markdown, files: await filesOf(post, () => script) };
}
