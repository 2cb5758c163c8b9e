// The playground's Embed and Image buttons.

import * as m from "#messages";
import { sharedAttributes } from "../attributes.js";
import { player } from "../player/index.js";
import { state, watch } from "../state.js";
import { find, labelled, needsBoard } from "../ui.js";
import { openDialog } from "./dialog.js";
import { IMAGE_FORMS } from "./image-forms.js";
import { PLAYER_FORMS } from "./player-forms.js";

export function startEmbedDialog() {
  const dialog = find("dialog", "dialog");

  /** @param {string} form */
  function open(form) {
    player.pause();
    const mode = player.getAttribute("mode") ?? "";
    const attributes = { ...sharedAttributes({ mode }), lang: state.lang };
    const subject = { attributes, captions: {}, shown: player.moves };
    const { script, iframe, file } = PLAYER_FORMS;
    openDialog(dialog, subject, { script, iframe, ...IMAGE_FORMS, file }, form);
  }
  needsBoard(labelled(find("button", "embed"), m.embedOpen), () => open("script"));
  needsBoard(labelled(find("button", "image"), m.figureOpen), () => open("png"));
  // Back or a dropped file can change the page behind it.
  watch(
    ({ doc, index, mode, problem }) => [doc, index, mode, problem],
    () => dialog.close(),
  );
}
