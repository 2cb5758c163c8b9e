// The playground's Share button.

import * as m from "#messages";
import { judgeInput } from "../../engine/document.js";
import { holdsSource } from "../../runners/linked.js";
import { h } from "../../shared/dom.js";
import { sharedAttributes, shareLink } from "../attributes.js";
import { thePlayer } from "../player/element.js";
import { addToPost, postButtons } from "../post/buttons.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { find, t, watch } from "../ui.js";
import { ownAttributes, ownIn } from "./author.js";
import { openDialog } from "./dialog.js";
import { IMAGE_FORMS } from "./image-forms.js";
import { figureOnScreen } from "./image-options.js";
import { PLAYER_FORMS } from "./player-forms.js";

const isJudging = () => state.mode === "judge";

/** @type {import("./dialog.js").Form} */
const link = {
  name: m.formLink,
  where: m.formLinkWhere,
  maker: (_, __, author) => ({
    root: h("div"),
    make: async () => ({
      link: shareLink(isJudging() ? {} : ownAttributes(author.read())),
      hasSource: isJudging() && (await holdsSource(state.linkedReport)),
      input: isJudging() || state.mode === "code" ? undefined : judgeInput(state.board),
    }),
  }),
};

/** @returns {import("./dialog.js").Subject} */
function onScreen() {
  const player = thePlayer();
  player.pause();
  const attributes = { ...sharedAttributes({ mode: player.getAttribute("mode") ?? "" }), lang: state.lang };
  return { attributes, captions: {}, shown: player.moves };
}

export function addScreenToPost() {
  if (!state.board) return toast(t(m.pageMendFirst));
  // Words that were typed in the dialog aren't on screen.
  const subject = { ...onScreen(), isInPost: true };
  toast(addToPost(() => figureOnScreen(subject, ownIn(subject.attributes))));
}

export const canShare = () => isJudging() || Boolean(state.board);

export function openShare() {
  if (!canShare()) return toast(t(m.pageMendFirst));
  const subject = { ...onScreen(), ...(!isJudging() && { buttons: postButtons }) };
  const { script, iframe, file } = PLAYER_FORMS;
  openDialog(
    find("dialog", "dialog"),
    subject,
    {
      link: { ...link, where: isJudging() && !state.linkedReport ? m.formLinkOfJudge : link.where },
      ...(!isJudging() && { ...IMAGE_FORMS, script, iframe, file }),
    },
    "link",
  );
}

/** Back or a dropped file can change the page behind it. */
export function closeShareAtChanges() {
  watch(
    ({ doc, index, mode, problem }) => [doc, index, mode, problem],
    () => find("dialog", "dialog").close(),
  );
}
