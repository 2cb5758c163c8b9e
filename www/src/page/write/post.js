// The post that is being written. Its text is all there is to it.

import * as m from "#messages";
import { fenced, findFences } from "../../markdown/fences.js";
import { splitFrontMatter } from "../../markdown/front-matter.js";
import { chooseMode, showPost } from "../actions.js";
import { hasDraft, loadDraft, saveDraft, sharedDraft } from "../draft.js";
import { state } from "../state.js";
import { stored } from "../stored.js";
import { toast } from "../toast.js";
import { takeHandedPost } from "../tutorial/handover.js";
import { t } from "../ui.js";
import { markdownOfPost } from "./migrate.js";

/** @typedef {{ text: string, saving: import("../draft.js").Saving }} Post */

/** Its name among the drafts. */
const NAME = "post";

/** @type {{ current: import("./markdown-editor.js").MarkdownEditor | null }} Once it has loaded. */
export const editor = { current: null };

/** @type {(text: string, options?: { overwrites?: boolean }) => void} */
export function savePost(text, options) {
  showPost({
    text,
    saving: saveDraft(NAME, { source: text, language: "markdown", isChosen: true }, options),
  });
}

/** @type {(text: string, caret?: number) => void} For a change that wasn't typed. The editor can undo it. */
export function changePost(text, caret) {
  savePost(text);
  editor.current?.show(text, caret);
}

/** The last release's posts. One that can't be read is kept as a listing, so that nothing in it is lost. */
function earlierPosts() {
  const texts = [...new Set([stored("post"), stored("unreadable-post")])].flatMap((json) => {
    try {
      return json ? markdownOfPost(json) : [];
    } catch (error) {
      return `${/** @type {Error} */ (error).message}\n\n${fenced(json ?? "", "json")}\n`;
    }
  });
  return texts.join("\n");
}

/** Takes up what another tab has saved, unless this one has words that it hasn't saved. */
export function openNewer({ isAsked = false } = {}) {
  const { source } = sharedDraft(NAME);
  if (!isAsked && (state.post?.saving !== "saved" || source === state.post.text)) return;
  const { draft, saving } = loadDraft(NAME, { takesShared: true });
  showPost({ text: draft.source, saving });
  editor.current?.show(draft.source);
}

/** Loads it, the first time that it is asked for. */
export function thePost() {
  if (state.post) return state.post;
  const { draft, saving } = loadDraft(NAME);
  showPost({ text: draft.source, saving });
  const earlier = hasDraft(NAME) ? "" : earlierPosts();
  if (earlier) savePost(earlier);
  else if (hasDraft(NAME)) openNewer();
  addEventListener("storage", () => hasDraft(NAME) && openNewer());
  addEventListener("pageshow", () => hasDraft(NAME) && openNewer());
  addEventListener(
    "beforeunload",
    (event) => state.post?.saving !== "saved" && state.post?.text && event.preventDefault(),
  );
  return /** @type {Post} */ (/** @type {unknown} */ (state.post));
}

/**
 * Puts Markdown on lines of its own, after the line that `offset` is in and outside any listing.
 * @type {(markdown: string, offset: number) => void}
 */
export function insertAfter(markdown, offset) {
  const { text } = thePost();
  const fence = findFences(text).find(({ start, end }) => start <= offset && offset <= end);
  const earliest = Math.max(fence?.end ?? offset, splitFrontMatter(text).head.length - 1, 0);
  const lineEnd = `${text}\n`.indexOf("\n", earliest);
  const before = text.slice(0, lineEnd).trimEnd();
  const after = text.slice(lineEnd).replace(/^\n+/, "");
  const upToEnd = `${before}${before ? "\n\n" : ""}${markdown}\n`;
  changePost(`${upToEnd}${after ? "\n" : ""}${after}`, upToEnd.length);
}

/** @param {string} block */
export const insertBlock = (block) =>
  insertAfter(fenced(block), editor.current?.caret ?? thePost().text.length);

/** @type {(fence: import("../../markdown/fences.js").Fence, content: string, language?: string) => void} */
export function replaceFence({ start, end, indent }, content, language) {
  const { text } = thePost();
  changePost(text.slice(0, start) + fenced(content, language, indent) + text.slice(end));
}

/** @param {string} text It takes the place of the post, which Undo brings back. */
export function replacePost(text) {
  const before = thePost().text;
  chooseMode("write");
  changePost(text, 0);
  if (before.trim() && before !== text)
    toast(t(m.postReplaced), { label: m.undo, run: () => changePost(before) });
}

/** The tutorial, if the reader has come from its link. Whoever follows that may have forgotten their own post. */
export function openHandedPost() {
  const text = takeHandedPost();
  if (!text) return;
  if (!thePost().text.trim()) return replacePost(text);
  toast(t(m.postHanded), { label: m.postReplace, run: () => replacePost(text) });
}

/** @type {(name: string, text: string) => void} */
export function openPostFile(name, text) {
  try {
    replacePost(/\.json$/i.test(name) ? markdownOfPost(text) : text);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}
