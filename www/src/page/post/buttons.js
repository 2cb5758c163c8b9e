// The two buttons that lead to the post: one adds a figure, and the other opens it.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { toolsOrToast } from "../scripts.js";
import { state } from "../state.js";
import { button, find, t } from "../ui.js";
import { addFigures } from "./store.js";

export async function openPost() {
  find("dialog", "dialog").close();
  (await toolsOrToast())?.openPostPanel();
}

export const postLabel = () => t(m.postOpen, { count: state.writing.post.figures.length });

/** @type {(read: () => import("../embed/figure.js").Figure) => string} Gives what to say of it. */
export function addToPost(read) {
  try {
    addFigures([read()]);
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
  const { post, isSaved } = state.writing;
  return isSaved ? t(m.postAdded, { number: post.figures.length }) : t(m.postNotSaved);
}

/** @type {NonNullable<import("../embed/dialog.js").Subject["buttons"]>} For the Share dialog. */
export function postButtons(read) {
  const [status, open] = [h("span", { role: "status" }), button(postLabel(), openPost)];
  function add() {
    setText(status, addToPost(read));
    setText(open, postLabel());
  }
  return [status, button(t(m.postAdd), add), open];
}
