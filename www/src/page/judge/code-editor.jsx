// The draft in CodeMirror, which loads on its own.

import { useLayoutEffect, useState } from "preact/hooks";
import * as m from "#messages";
import { LANGUAGES } from "../../shared/languages.js";
import { typeDraft } from "../actions.js";
import { useChange } from "../render.js";
import { loadEditor } from "../scripts.js";
import { Lazy } from "../shell/lazy.jsx";
import { state } from "../state.js";
import { t } from "../ui.js";
import { rungOf } from "./rungs.js";

/** @import { Editor } from "./editor.js" */

/** @param {{ handle: { current: Editor | null }, markedLine: number, onSubmit: () => void }} props Line 0 is none. */
export function CodeEditor({ handle, markedLine, onSubmit }) {
  const { draft, trigger } = state;
  const [editor, setEditor] = useState(/** @type {Editor | undefined} */ (undefined));

  /** @param {HTMLElement} root */
  async function load(root) {
    const loaded = await loadEditor();
    handle.current = new loaded.Editor(root, state.draft.source, {
      // CodeMirror takes no change while it is announcing one.
      change: (source) => queueMicrotask(() => typeDraft(source)),
      submit: onSubmit,
    });
    setEditor(handle.current);
    // A phone's keyboard would cover the page.
    if (!state.draft.source && matchMedia("(pointer: fine)").matches) handle.current.focus();
  }

  useChange([editor, draft.source], () => trigger === "typing" || editor?.show(draft.source));
  // Or Undo would bring in another rung's code.
  useChange([rungOf(state)], () => editor?.forgetHistory());
  const { grammar } = LANGUAGES[draft.language];
  const label = t(m.judgeEditor);
  const hint = t(m.judgePlaceholder);
  useLayoutEffect(() => editor?.configure({ grammar, label, hint }), [editor, grammar, label, hint]);
  useLayoutEffect(() => editor?.mark(markedLine), [editor, markedLine]);
  return <Lazy class="code" load={load} />;
}
