// The playground's Share button.

import * as m from "#messages";
import { judgeInput } from "../../engine/document.js";
import { h } from "../../shared/dom.js";
import { sharedAttributes, shareLink } from "../attributes.js";
import { player } from "../player/index.js";
import { state, watch } from "../state.js";
import { find, labelled, setEnabled, t, toast } from "../ui.js";
import { openDialog } from "./dialog.js";
import { IMAGE_FORMS } from "./image-forms.js";
import { PLAYER_FORMS } from "./player-forms.js";

const isJudging = () => state.mode === "judge";

/** @type {import("./dialog.js").Form} */
const link = {
  name: m.formLink,
  where: m.formLinkWhere,
  maker: () => ({
    root: h("div"),
    make: async () => ({
      link: shareLink(),
      input: isJudging() || state.mode === "code" ? undefined : judgeInput(state.board),
    }),
  }),
};

export function startEmbedDialog() {
  const [dialog, share] = [find("dialog", "dialog"), labelled(find("button", "share"), m.pageShare)];
  const canShare = () => isJudging() || Boolean(state.board);
  watch(
    () => [canShare()],
    () => setEnabled(share, canShare()),
  );
  share.addEventListener("click", () => {
    if (!canShare()) return toast(t(m.pageMendFirst));
    player.pause();
    const mode = player.getAttribute("mode") ?? "";
    const attributes = { ...sharedAttributes({ mode }), lang: state.lang };
    const subject = { attributes, captions: {}, shown: player.moves };
    const { script, iframe, file } = PLAYER_FORMS;
    const hasSource = state.mode === "code" || (isJudging() && state.linkedReport && state.judging?.observed);
    openDialog(
      dialog,
      subject,
      {
        link: hasSource ? { ...link, where: m.walkHasSource } : link,
        ...(!isJudging() && { ...IMAGE_FORMS, script, iframe, file }),
      },
      "link",
    );
  });
  // Back or a dropped file can change the page behind it.
  watch(
    ({ doc, index, mode, problem }) => [doc, index, mode, problem],
    () => dialog.close(),
  );
}
