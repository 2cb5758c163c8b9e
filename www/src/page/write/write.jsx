// Write: a post's Markdown, beside what its readers will get.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { findFences } from "../../markdown/fences.js";
import { settingsOf } from "../../markdown/platforms.js";
import { Button, Segments } from "../controls.jsx";
import editorStyles from "../editor.inline.css";
import { FigureEditor } from "../figure/editor.jsx";
import { mount, useChange, useStore, useWindowEvent } from "../render.js";
import { loadEditor } from "../scripts.js";
import { hasRecording, SourceNote } from "../share/share.jsx";
import { Lazy } from "../shell/lazy.jsx";
import { state } from "../state.js";
import { FileButton } from "../text/file-button.jsx";
import { Arrow } from "../text/undo-buttons.jsx";
import { isNarrow, saveFile, t, translated } from "../ui.js";
import { editor, openHandedPost, openNewer, replaceFence, savePost, thePost } from "./post.js";
import { Preview } from "./preview.js";
import { Publish } from "./publish.jsx";
import { Settings } from "./settings.jsx";
import { StartFromSolution, useStepThrough } from "./solution.jsx";
import styles from "./write.inline.css";

const PANES = { phone: m.writePhone, desktop: m.writeDesktop, publish: m.writePublish };
/** The preview waits this long for the next key, so that typing never waits for it. */
const PAUSE_MS = 80;

/** @param {HTMLElement} root */
export function mountWrite(root) {
  thePost();
  mount(Write, root);
}

function Write() {
  const { post, lang } = useStore();
  const { text = "", saving } = post ?? {};
  const [pane, setPane] = useState("phone");
  const [chosen, choose] = useState(
    /** @type {number | undefined} The figure that is being edited, by its place among the fences. */ (
      undefined
    ),
  );
  const [isStarting, setStarting] = useState(false);
  const { settings, fault } = useMemo(() => readSettings(text, lang), [text, lang]);
  const fence = useMemo(() => (chosen === undefined ? undefined : findFences(text)[chosen]), [text, chosen]);
  const figure = fence?.language === "marble" ? fence : undefined;
  const side = useRef(/** @type {HTMLDivElement | null} */ (null));
  useChange(
    [Boolean(figure)],
    () =>
      figure &&
      side.current?.querySelector(/** @type {"button"} */ (".done"))?.focus({ preventScroll: !isNarrow() }),
  );
  useWindowEvent("keydown", undoOutsideEditor);

  /** @param {string} next */
  function showPane(next) {
    choose(undefined);
    setPane(next);
  }
  return (
    <>
      <style>{editorStyles + styles}</style>
      <div class="draft">
        <div class="actions">
          <Button
            class={text.trim() ? "" : "primary"}
            aria-expanded={isStarting}
            onClick={() => setStarting(!isStarting)}
          >
            {t(m.writeStart)}
          </Button>
          <FileButton label={t(m.fileOpen)} />
          <Button onClick={() => saveFile("post.md", text, "text/markdown")}>{t(m.postSave)}</Button>
          {hasRecording(text) && <SourceNote />}
          <div class="actions undo">
            <Arrow label={t(m.undo)} isEnabled onClick={() => editor.current?.undo()} />
            <Arrow label={t(m.redo)} isEnabled onClick={() => editor.current?.redo()} />
          </div>
        </div>
        {isStarting && <StartFromSolution onDone={() => setStarting(false)} />}
        <Unsaved saving={saving} text={text} />
        <Editor />
      </div>
      <div class="readers" ref={side}>
        <Settings text={text} settings={settings} />
        {fault && (
          <p class="bad" role="alert">
            {fault}
          </p>
        )}
        <Segments
          label={t(m.writeShow)}
          choices={translated(PANES)}
          value={figure ? "" : pane}
          onChange={showPane}
        />
        {figure && (
          <FigureEditor
            key={chosen}
            text={figure.content}
            look={settings}
            onChange={(block) => replaceFence(figure, block)}
          >
            <div class="actions">
              <Button class="primary done" onClick={() => choose(undefined)}>
                {t(m.postDone)}
              </Button>
            </div>
          </FigureEditor>
        )}
        {!figure && pane === "publish" && !fault && <Publish text={text} settings={settings} />}
        <Article
          text={text}
          settings={settings}
          width={pane === "desktop" ? pane : "phone"}
          isShown={!figure && pane !== "publish"}
          onEdit={choose}
        />
      </div>
    </>
  );
}

/** @type {(text: string, lang: string) => { settings: import("../../markdown/platforms.js").Settings, fault?: string }} */
function readSettings(text, lang) {
  // A post with Korean in it is in Korean, unless it says otherwise.
  const usual = /\p{Script=Hangul}/u.test(text) ? "ko" : lang;
  try {
    return { settings: settingsOf(text, {}, usual) };
  } catch (error) {
    return { settings: settingsOf("", {}, usual), fault: /** @type {Error} */ (error).message };
  }
}

/** @param {KeyboardEvent} event What a button or a field has done to the text is in the editor's history too. */
function undoOutsideEditor(event) {
  const isTyping = /** @type {Element} */ (event.target).matches("input, textarea, .cm-content");
  if (state.mode !== "write" || isTyping || !(event.ctrlKey || event.metaKey) || event.code !== "KeyZ")
    return;
  event.preventDefault();
  if (event.shiftKey) editor.current?.redo();
  else editor.current?.undo();
}

/** @param {{ saving?: import("../draft.js").Saving, text: string }} props It stays on screen, wherever the page is scrolled. */
const Unsaved = ({ saving, text }) => (
  <div class="unsaved" role="alert" hidden={saving === "saved"}>
    {saving === "failed" && (
      <>
        <span>{t(m.postNotSaved)}</span>
        <Button onClick={() => saveFile("post.md", text, "text/markdown")}>{t(m.postSave)}</Button>
      </>
    )}
    {saving === "outdated" && (
      <>
        <span>{t(m.postOutdated)}</span>
        <Button onClick={() => openNewer({ isAsked: true })}>{t(m.postOpenNewer)}</Button>
        <Button onClick={() => savePost(text, { overwrites: true })}>{t(m.postKeepThis)}</Button>
      </>
    )}
  </div>
);

function Editor() {
  const [loaded, setLoaded] = useState(editor.current);
  const label = t(m.writeEditor);
  const hint = t(m.writeHint);
  useLayoutEffect(() => loaded?.configure({ label, hint }), [loaded, label, hint]);

  /** @param {HTMLElement} root */
  async function load(root) {
    const { MarkdownEditor } = await loadEditor();
    editor.current = new MarkdownEditor(
      root,
      thePost().text,
      (text) => text === thePost().text || savePost(text),
    );
    setLoaded(editor.current);
    openHandedPost();
  }
  return <Lazy class="code" load={load} />;
}

/** @param {{ text: string, settings: import("../../markdown/platforms.js").Settings, width: string, isShown: boolean, onEdit: (index: number) => void }} props */
function Article({ text, settings, width, isShown, onEdit }) {
  const { lang, mode } = useStore();
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const preview = useRef(/** @type {Preview | null} */ (null));
  const { stepThrough, status } = useStepThrough();
  useChange([], () => {
    const fenceAt = (/** @type {number} */ index) => findFences(thePost().text)[index];
    if (!root.current) return;
    preview.current = new Preview(root.current, {
      edit: onEdit,
      goToFault: (index, line) => editor.current?.goTo(fenceAt(index).line + line),
      makeFigure: (index) => replaceFence(fenceAt(index), fenceAt(index).content),
      stepThrough: (index) => stepThrough(fenceAt(index)),
    });
  });
  useLayoutEffect(() => {
    if (!isShown || mode !== "write") return;
    const timer = setTimeout(() => preview.current?.show(text, settings, lang), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, settings, lang, isShown, mode]);

  return (
    <>
      <p class="warning" role="status" hidden={!status}>
        {status}
      </p>
      <article
        class={`article ${width} ${settings.theme}`}
        lang={settings.lang}
        hidden={!isShown}
        tabIndex={0}
        aria-label={t(m.writePreview)}
      >
        {settings.title && <h1>{settings.title}</h1>}
        {!text.trim() && <p class="empty">{t(m.writeEmpty)}</p>}
        <div ref={root} />
      </article>
    </>
  );
}
