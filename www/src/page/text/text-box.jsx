// The text box, with what the parser has to say about the chosen board.

import { useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { grouped } from "../../i18n/index.js";
import { editBoard } from "../actions.js";
import { Button } from "../controls.jsx";
import { revealPlayer } from "../player/element.js";
import { useChange, useWindowEvent } from "../render.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { find, isNarrow, t } from "../ui.js";
import { listenForEdits } from "./edits.js";
import { Excerpt } from "./excerpt.js";
import { UndoButtons, undoAtInput, undoAtShortcut } from "./undo-buttons.jsx";

const failure = () => ("error" in state.chosen ? state.chosen : undefined);

/** @type {(excerpt: Excerpt, trigger: import("../state.js").Trigger) => void} */
function followText(excerpt, trigger) {
  const { doc, index, chosen } = state;
  const line = doc.firstLine(index) ?? 1;
  if (trigger === "typing") return toast("");
  excerpt.show(doc.text, line);
  // The wait lets the browser scroll to its caret first.
  if (trigger !== "drawing") requestAnimationFrame(() => excerpt.scrollTo(line));
  if (trigger !== "paste") return;
  toast("");
  if ("error" in chosen) return;
  revealPlayer();
  if (!isNarrow()) return;
  // The keyboard would cover the answer, and the notes are now out of sight.
  excerpt.box.blur();
  toast(chosen.board.notes[0]?.message ?? "");
}

/** @param {Excerpt} excerpt */
function selectError(excerpt) {
  const { line = 1, column = 1 } = failure()?.error ?? {};
  const offset = state.doc.offsetOf(line, column);
  excerpt.box.focus();
  excerpt.show(state.doc.text, line);
  excerpt.select(offset, offset + 1);
  excerpt.scrollTo(line);
}

function addWall() {
  try {
    editBoard(failure()?.walled ?? []);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {{ isQuiet: boolean, onPaste: (text: string) => void }} props If it is quiet, it shows no error. */
export function TextBox({ isQuiet, onPaste }) {
  const { doc, index, undoHistory, trigger } = state;
  const excerpt = useRef(/** @type {Excerpt | null} */ (null));
  const [part, setPart] = useState(/** @type {import("./excerpt.js").Part | undefined} */ (undefined));
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  useWindowEvent("keydown", undoAtShortcut);
  useChange([], () => {
    excerpt.current = new Excerpt(find("textarea", "text"), setPart);
    listenForEdits(excerpt.current, onPaste);
  });
  useChange([doc, index], () => excerpt.current && followText(excerpt.current, trigger));

  function showAll() {
    excerpt.current?.showAll();
    excerpt.current?.box.focus({ preventScroll: true });
  }
  const hasHistory = undoHistory.undos.length + undoHistory.redos.length > 0;
  return (
    <>
      <div class="field-head">
        <label id="text-label" for="text">
          {t(m.pagePaste)}
        </label>
        <div id="text-actions">
          <UndoButtons undoLabel={t(m.pageUndo)} redoLabel={t(m.pageRedo)} hidden={!hasHistory} />
        </div>
      </div>
      <div class="text-box">
        <Marker hidden={isQuiet} firstLine={part?.first ?? 1} scroll={scroll} />
        <textarea
          id="text"
          rows={11}
          wrap="off"
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          autocorrect={/** @type {never} */ (false)}
          aria-describedby="messages"
          aria-invalid={Boolean(failure())}
          onBeforeInput={undoAtInput}
          onScroll={({ currentTarget: box }) => setScroll({ left: box.scrollLeft, top: box.scrollTop })}
        />
      </div>
      <p class="excerpt" hidden={!part}>
        <span>
          {part &&
            t(m.pageExcerpt, {
              first: grouped(part.first),
              last: grouped(part.last),
              total: grouped(part.total),
            })}
        </span>{" "}
        <Button onClick={showAll}>{t(m.pageShowAll)}</Button>
      </p>
      <Messages isQuiet={isQuiet} onShow={() => excerpt.current && selectError(excerpt.current)} />
    </>
  );
}

/**
 * The line of an error, behind the box's own text, with a mark on its place.
 * @param {{ hidden: boolean, firstLine: number, scroll: { left: number, top: number } }} props
 */
function Marker({ hidden, firstLine, scroll }) {
  const { doc } = state;
  const { line, column } = failure()?.error ?? {};
  if (hidden || !line || !column) return null;
  const offset = doc.offsetOf(line, column);
  const translate = `${-scroll.left}px calc(${line - firstLine} * var(--line-height) - ${scroll.top}px)`;
  return (
    <pre id="marker" aria-hidden="true" style={{ translate }}>
      {doc.text.slice(doc.offsetOf(line, 1), offset)}
      <mark>{doc.text[offset]?.trim() || " "}</mark>
    </pre>
  );
}

/** @param {{ isQuiet: boolean, onShow: () => void }} props */
function Messages({ isQuiet, onShow }) {
  const { chosen } = state;
  const said = "error" in chosen ? [chosen.error] : chosen.board.notes;
  return (
    <div id="messages" class="messages" aria-live="polite" hidden={isQuiet || said.length === 0}>
      <div>
        {said.map(({ message }) => (
          <p key={message} class={failure() && "bad"}>
            {message}
          </p>
        ))}
      </div>
      <div class="actions" hidden={!failure()?.error.line}>
        <Button onClick={onShow}>{t(m.pageShowError)}</Button>
        <Button onClick={addWall} hidden={!failure()?.walled}>
          {t(m.pageAddWall)}
        </Button>
      </div>
    </div>
  );
}
