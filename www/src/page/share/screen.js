// The figure on screen, for Share and for Add to post.

import * as m from "#messages";
import { chooseMode, showSharing } from "../actions.js";
import { sharedAttributes, shareLink } from "../attributes.js";
import { writeBlock } from "../block.js";
import { thePlayer } from "../player/element.js";
import { toolsOrToast } from "../scripts.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";

/**
 * @typedef {object} Sharing
 * @property {"link" | "image" | "embed"} form
 * @property {string} link
 * @property {string} block the figure, as its author has left it; empty where there is none
 */

const hasNoFigure = () => state.mode === "judge" || state.mode === "write";

export const canShare = () => hasNoFigure() || Boolean(state.board);

/** It is an animation at its start or its end, and else a still of the step on screen. */
function blockOnScreen() {
  const player = thePlayer();
  player.pause();
  const { step, ...attributes } = sharedAttributes({ mode: player.getAttribute("mode") ?? "" });
  const hasMoves = ["play", undefined].includes(attributes.mode) && !attributes.mistake;
  const isAtEnd = hasMoves && Number(step) >= player.moves.length;
  // A game that has been played is there to be watched.
  if (attributes.mode === "play" && attributes.moves) delete attributes.mode;
  return writeBlock({
    ...attributes,
    step: Number(step) > 0 && !isAtEnd ? `${Math.ceil(Number(step))}` : "",
  });
}

export function shareScreen() {
  if (!canShare()) return toast(t(m.pageMendFirst));
  showSharing({ form: "link", block: hasNoFigure() ? "" : blockOnScreen(), link: shareLink() });
}

/** @param {string} block */
export async function addToPost(block) {
  const tools = await toolsOrToast();
  if (!tools) return;
  tools.insertBlock(block);
  const isSaved = state.post?.saving !== "failed";
  toast(t(isSaved ? m.postAdded : m.postNotSaved), { label: m.postOpen, run: () => chooseMode("write") });
}

export const addScreenToPost = () => (state.board ? addToPost(blockOnScreen()) : toast(t(m.pageMendFirst)));
