// The playground's Embed and Image buttons.

import * as m from "#messages";
import { sharedAttributes } from "../attributes.js";
import { needExtrasToAct } from "../extras/load.js";
import { player } from "../player/index.js";
import { state, watch } from "../state.js";
import { find, labelled, needsBoard } from "../ui.js";

export function startEmbedDialog() {
  const dialog = find("dialog", "dialog");

  /** @param {string} form */
  async function open(form) {
    const extras = await needExtrasToAct();
    if (!extras || !state.board || dialog.open) return;
    player.pause();
    const mode = player.getAttribute("mode") ?? "";
    const attributes = { ...sharedAttributes({ mode }), lang: state.lang };
    const subject = { attributes, captions: {}, shown: player.moves };
    extras.openEmbedDialog(dialog, subject, form);
  }
  needsBoard(labelled(find("button", "embed"), m.embedOpen), () => open("script"));
  needsBoard(labelled(find("button", "image"), m.figureOpen), () => open("png"));
  // Back or a dropped file can change the page behind it.
  watch(
    ({ reading, index, mode, problem }) => [reading, index, mode, problem],
    () => dialog.close(),
  );
}
