// The playground's Share button.

import * as m from "#messages";
import { judgeInput } from "../../engine/document.js";
import { holdsSource } from "../../runners/linked.js";
import { h, setText } from "../../shared/dom.js";
import { sharedAttributes, shareLink } from "../attributes.js";
import { player } from "../player/index.js";
import { addToPost, openPost, postButtons, postLabel } from "../post/buttons.js";
import { startStore } from "../post/store.js";
import { state, watch } from "../state.js";
import { button, find, labelled, setEnabled, t, toast } from "../ui.js";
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
  player.pause();
  const attributes = { ...sharedAttributes({ mode: player.getAttribute("mode") ?? "" }), lang: state.lang };
  return { attributes, captions: {}, shown: player.moves };
}

/** Once a post has begun, the next figure is one click away. */
function startPostBar() {
  function add() {
    if (!state.board) return toast(t(m.pageMendFirst));
    // Words that were typed in the dialog aren't on screen.
    const subject = { ...onScreen(), isInPost: true };
    toast(addToPost(() => figureOnScreen(subject, ownIn(subject.attributes))));
  }
  const [bar, open] = [find("div", "collecting"), button("", openPost)];
  bar.append(labelled(button("", add), m.postAdd), open);
  watch(
    ({ writing, lang, mode }) => [writing, lang, mode],
    () => {
      bar.hidden = state.writing.post.figures.length === 0 || isJudging();
      setText(open, postLabel());
    },
  );
}

export function startEmbedDialog() {
  startStore();
  startPostBar();
  const [dialog, share] = [find("dialog", "dialog"), labelled(find("button", "share"), m.pageShare)];
  const canShare = () => isJudging() || Boolean(state.board);
  watch(
    () => [canShare()],
    () => setEnabled(share, canShare()),
  );
  share.addEventListener("click", () => {
    if (!canShare()) return toast(t(m.pageMendFirst));
    const subject = { ...onScreen(), ...(!isJudging() && { buttons: postButtons }) };
    const { script, iframe, file } = PLAYER_FORMS;
    openDialog(
      dialog,
      subject,
      {
        link: { ...link, where: isJudging() && !state.linkedReport ? m.formLinkOfJudge : link.where },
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
