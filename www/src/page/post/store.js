// The post that is being written: its changes, their undoing, and its copy in the browser's storage.

import * as m from "#messages";
import { showPost } from "../actions.js";
import { state } from "../state.js";
import { stored } from "../stored.js";
import { toast } from "../toast.js";
import { saveFile, t } from "../ui.js";
import { EMPTY, MOST_FIGURES, readPost, writePost } from "./format.js";

/** @import { Post } from "./format.js" */
/**
 * @typedef {object} Writing
 * @property {Post} post
 * @property {Post[]} undos the latest is last
 * @property {Post[]} redos
 * @property {unknown} [gesture] what made the last change, if more of the same may follow
 * @property {boolean} isSaved
 */

export const KEY = "marble-escape:post";
const DEEPEST = 200;
/** Of those, how many outlast a reload. */
const KEPT = 10;

function load() {
  const text = stored("post");
  try {
    return text ? readPost(text) : EMPTY;
  } catch (error) {
    // The next change would overwrite it.
    stored("unreadable-post", `${text}`);
    const run = () => saveFile("marble-escape-post.json", `${text}`, "application/json");
    toast(/** @type {Error} */ (error).message, { label: m.postSave, run });
    return EMPTY;
  }
}

/** @param {Omit<Writing, "isSaved">} writing */
function save(writing) {
  try {
    localStorage.setItem(KEY, writePost(writing.post));
  } catch {
    return showPost({ ...writing, isSaved: false });
  }
  showPost({ ...writing, isSaved: true });
}

/** @returns {Post[]} */
function loadUndos() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]").map(readPost);
  } catch {
    return [];
  }
}

function keepUndos() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(state.writing.undos.slice(-KEPT).map(writePost)));
  } catch {
    // Storage is blocked or full. The post itself is kept elsewhere.
  }
}

export function startStore() {
  showPost({ post: load(), undos: loadUndos(), redos: [], isSaved: true });
  addEventListener("pagehide", keepUndos);
  // Every tab shows the same post, so that none overwrites another's work.
  const follow = () => {
    const [{ post, undos, isSaved }, latest] = [state.writing, load()];
    if (isSaved && writePost(latest) !== writePost(post))
      showPost({ post: latest, undos: [...undos, post].slice(-DEEPEST), redos: [], isSaved });
  };
  addEventListener("storage", ({ key }) => key === KEY && follow());
  addEventListener("pageshow", follow);
}

/** @type {(patch: Partial<Post>, gesture?: unknown) => void} Changes made by one gesture are undone together. */
export function changePost(patch, gesture) {
  const { post, undos, gesture: last } = state.writing;
  const past = gesture && gesture === last ? undos : [...undos, post].slice(-DEEPEST);
  save({ post: { ...post, ...patch }, undos: past, redos: [], gesture });
}

/** @param {import("../embed/figure.js").Figure[]} added Throws if there is no room for them. */
export function addFigures(added) {
  const { figures } = state.writing.post;
  if (figures.length + added.length > MOST_FIGURES) throw new Error(t(m.postFull, { most: MOST_FIGURES }));
  changePost({ figures: [...figures, ...added.map((figure) => ({ ...forPost(figure), text: "" }))] });
}

/** @type {(figure: import("../embed/figure.js").Figure) => typeof figure} Less what the post decides for all. */
export const forPost = ({ board, options: { size, width, theme, lang, ...options } }) => ({ board, options });

/** @type {(index: number, patch: Partial<Post["figures"][0]>, gesture?: unknown) => void} */
export const changeFigure = (index, patch, gesture) =>
  changePost(
    { figures: state.writing.post.figures.map((it, i) => (i === index ? { ...it, ...patch } : it)) },
    gesture,
  );

export function undoPost() {
  const { post, undos, redos } = state.writing;
  const earlier = undos.at(-1);
  if (earlier) save({ post: earlier, undos: undos.slice(0, -1), redos: [...redos, post] });
}

export function redoPost() {
  const { post, undos, redos } = state.writing;
  const later = redos.at(-1);
  if (later) save({ post: later, undos: [...undos, post], redos: redos.slice(0, -1) });
}
