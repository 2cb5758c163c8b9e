// The draft in CodeMirror, which loads on its own. It is also where a recorded run is stepped through.

import { useLayoutEffect, useState } from "preact/hooks";
import * as m from "#messages";
import { LANGUAGES } from "../../shared/languages.js";
import { replaceDraft, showStepping, typeDraft } from "../actions.js";
import { Button } from "../controls.jsx";
import { useChange } from "../render.js";
import { loadEditor } from "../scripts.js";
import { Lazy } from "../shell/lazy.jsx";
import { state } from "../state.js";
import { t } from "../ui.js";
import { rungOf } from "./rungs.js";
import { goToNextRun } from "./stepper.jsx";
import { useStories } from "./story.jsx";

/** @import { Editor, Marks } from "./editor.js" */

/** @param {{ handle: { current: Editor | null }, errorLine: number, onSubmit: () => void }} props Line 0 is none. */
export function CodeEditor({ handle, errorLine, onSubmit }) {
  const { draft } = state;
  const stepping = state.stepping?.isDetached ? undefined : state.stepping;
  const { story } = useStories(stepping?.debugging);
  const current = stepping && (stepping.line ?? stepping.debugging.runs.lineAt(stepping.run, stepping.step));
  const marks = { faulty: story?.line ?? errorLine, current: current ?? 0 };
  const source = stepping?.debugging.source.replaceAll("\r\n", "\n");
  const isOfOtherCode = stepping && source !== undefined && source.trim() !== draft.source.trim();
  return (
    <div class={stepping ? "editors stepping" : "editors"}>
      {isOfOtherCode && (
        <>
          <div class="actions other-code">
            <span class="small">{t(m.stepperOtherCode)}</span>
            <Button hidden={!draft.source} onClick={() => showStepping({ ...stepping, isDetached: true })}>
              {t(m.stepperBackToMine)}
            </Button>
            <Button onClick={() => replaceDraft(source, stepping.debugging.runs.language())}>
              {t(m.stepperEditThis)}
            </Button>
          </div>
          <Viewer key={source} source={source} language={stepping.debugging.runs.language()} marks={marks} />
        </>
      )}
      <Draft
        handle={handle}
        isShown={!isOfOtherCode}
        marks={isOfOtherCode ? { faulty: 0, current: 0 } : marks}
        onSubmit={onSubmit}
      />
    </div>
  );
}

/** @type {(editor: Editor | undefined, language: string, marks: Marks) => void} */
function useAppearance(editor, language, { faulty, current }) {
  const { grammar } = LANGUAGES[language];
  const label = t(m.judgeEditor);
  const hint = t(m.judgePlaceholder);
  const wraps = current > 0;
  useLayoutEffect(
    () => editor?.configure({ grammar, label, hint, wraps }),
    [editor, grammar, label, hint, wraps],
  );
  useLayoutEffect(() => editor?.mark({ faulty, current }), [editor, faulty, current]);
}

/** @param {{ source: string, language: string, marks: Marks }} props Code that isn't the draft, such as a link's. */
function Viewer({ source, language, marks }) {
  const [editor, setEditor] = useState(/** @type {Editor | undefined} */ (undefined));
  useAppearance(editor, language, marks);
  /** @param {HTMLElement} root */
  const load = async (root) =>
    setEditor(new (await loadEditor()).Editor(root, source, { chooseLine: goToNextRun }));
  return <Lazy class="code" load={load} />;
}

/** @param {{ handle: { current: Editor | null }, isShown: boolean, marks: Marks, onSubmit: () => void }} props */
function Draft({ handle, isShown, marks, onSubmit }) {
  const { draft, trigger } = state;
  const [editor, setEditor] = useState(/** @type {Editor | undefined} */ (undefined));

  /** @param {HTMLElement} root */
  async function load(root) {
    const loaded = await loadEditor();
    handle.current = new loaded.Editor(root, state.draft.source, {
      // CodeMirror takes no change while it is announcing one.
      change: (source) => queueMicrotask(() => typeDraft(source)),
      submit: onSubmit,
      chooseLine: goToNextRun,
    });
    setEditor(handle.current);
    // A phone's keyboard would cover the page.
    if (!state.draft.source && matchMedia("(pointer: fine)").matches) handle.current.focus();
  }

  useChange([editor, draft.source], () => trigger === "typing" || editor?.show(draft.source));
  // Or Undo would bring in another rung's code.
  useChange([rungOf(state)], () => editor?.forgetHistory());
  useAppearance(editor, draft.language, marks);
  return (
    <div hidden={!isShown}>
      <Lazy class="code" load={load} />
    </div>
  );
}
