// The Share dialog: a link, an image or an embed.

import { useCallback, useRef } from "preact/hooks";
import * as m from "#messages";
import { judgeInput } from "../../engine/document.js";
import { holdsSource } from "../../runners/linked.js";
import { showSharing } from "../actions.js";
import { isPublic } from "../addresses.js";
import { Button, CopyButton, Segments } from "../controls.jsx";
import { useChange, useResult, useStore } from "../render.js";
import { loadTools } from "../scripts.js";
import { Lazy } from "../shell/lazy.jsx";
import { state } from "../state.js";
import { t, translated } from "../ui.js";
import { addToPost } from "./screen.js";

/** @import { Sharing } from "./screen.js" */

const FORMS = { link: m.formLink, image: m.formImage, embed: m.formEmbed };

/** @param {HTMLElement} root */
const loadForms = async (root) => (await loadTools()).mountShareForms(root);

export function Share() {
  const { sharing, doc, index, mode, problem } = state;
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const isOpen = Boolean(sharing);
  useChange([isOpen], () => (isOpen ? dialog.current?.showModal() : dialog.current?.close()));
  // Back or a dropped file can change the page behind it.
  useChange([doc, index, mode, problem], () => dialog.current?.close());

  return (
    <dialog
      id="dialog"
      ref={dialog}
      aria-labelledby="dialog-title"
      data-form={sharing?.form}
      onClose={() => showSharing(undefined)}
    >
      {sharing && <Head sharing={sharing} onClose={() => dialog.current?.close()} />}
      {sharing?.form === "link" && <Link sharing={sharing} />}
      <Lazy isShown={Boolean(sharing && sharing.form !== "link")} load={loadForms} />
    </dialog>
  );
}

export const SourceNote = () => <strong class="has-source">{t(m.walkHasSource)}</strong>;

/** @param {string} block */
export const hasRecording = (block) => /^\s*recording\s*[:：]/im.test(block);

/** @param {{ sharing: Sharing, onClose: () => void }} props */
function Head({ sharing, onClose }) {
  const { form, block } = sharing;
  function add() {
    onClose();
    addToPost(block);
  }
  return (
    <>
      <div class="title">
        <h2 id="dialog-title">{t(m.pageShare)}</h2>
        <Button onClick={onClose}>{t(m.embedClose)}</Button>
      </div>
      {block && (
        <div class="title">
          <Segments
            label={t(m.pageShare)}
            choices={translated(FORMS)}
            value={form}
            onChange={(form) => showSharing({ ...sharing, form: /** @type {Sharing["form"]} */ (form) })}
          />
          <div class="actions">
            <Button onClick={add}>{t(m.postAdd)}</Button>
            <CopyButton label={t(m.blockCopy)} text={() => `\`\`\`marble\n${block}\`\`\`\n`} />
            {hasRecording(block) && <SourceNote />}
          </div>
        </div>
      )}
    </>
  );
}

/** @param {{ sharing: Sharing }} props */
function Link({ sharing: { link, block } }) {
  const { mode, linkedReport, board } = useStore();
  const report = mode === "judge" && !block ? linkedReport : "";
  const isInReport = useResult(useCallback(() => holdsSource(report), [report]));
  // The note on the source must never come after the link can be copied.
  if (isInReport === undefined) return null;
  const where = block || report ? m.formLinkWhere : mode === "write" ? m.formLinkOfWrite : m.formLinkOfJudge;
  return (
    <>
      <p>{t(where)}</p>
      <textarea readOnly rows={3} aria-label={t(m.formLink)} value={link} />
      <div class="actions">
        <CopyButton class="primary" label={t(m.pageCopyLink)} text={() => link} />
        {block && !hasRecording(block) && (
          <CopyButton label={t(m.pageCopyBoard)} text={() => judgeInput(board)} />
        )}
        {(isInReport || hasRecording(block)) && <SourceNote />}
      </div>
      {!isPublic() && <p class="warning">{t(m.pageLocalLink)}</p>}
    </>
  );
}
