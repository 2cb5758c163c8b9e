// CodeMirror for a post. It is bundled apart, so import it only for its types.

import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo } from "@codemirror/commands";
import { markdownKeymap, markdownLanguage } from "@codemirror/lang-markdown";
import { syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder, WidgetType } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** A recording is thousands of characters that no one reads. */
const RECORDING = /mr1-[\w-]{80,}/g;

class Fold extends WidgetType {
  /** @param {number} length */
  constructor(length) {
    super();
    this.length = length;
  }

  /** @param {Fold} other */
  eq(other) {
    return other.length === this.length;
  }

  toDOM() {
    return Object.assign(document.createElement("span"), {
      className: "fold",
      textContent: `mr1-… ${Math.ceil(this.length / 1000)} kB`,
    });
  }
}

/** @param {import("@codemirror/state").EditorState} state */
function foldRecordings(state) {
  const found = [...state.doc.toString().matchAll(RECORDING)];
  return Decoration.set(
    found.map(({ 0: text, index }) =>
      Decoration.replace({ widget: new Fold(text.length) }).range(index, index + text.length),
    ),
  );
}

const folds = StateField.define({
  create: foldRecordings,
  update: (old, { docChanged, state }) => (docChanged ? foldRecordings(state) : old),
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.atomicRanges.of((view) => view.state.field(field)),
  ],
});

export class MarkdownEditor {
  #words = new Compartment();
  #view;

  /**
   * @param {Element} parent
   * @param {string} doc
   * @param {(text: string) => void} onChange
   */
  constructor(parent, doc, onChange) {
    this.#view = new EditorView({
      parent,
      doc,
      // Until the author has put it somewhere, a figure goes at the end.
      selection: { anchor: doc.length },
      extensions: [
        keymap.of([...markdownKeymap, ...defaultKeymap, ...historyKeymap]),
        lineNumbers(),
        history(),
        markdownLanguage,
        syntaxHighlighting(classHighlighter),
        folds,
        EditorView.lineWrapping,
        // The page opens a dropped file. Left to itself, the editor would insert its text too.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        this.#words.of([]),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(`${state.doc}`)),
      ],
    });
  }

  get caret() {
    return this.#view.state.selection.main.head;
  }

  /** @param {{ label: string, hint: string }} words */
  configure({ label, hint }) {
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#words.reconfigure([named, placeholder(hint)]) });
  }

  /**
   * Changes only the part that differs, so the caret keeps its place. It can be undone.
   * @type {(text: string, caret?: number) => void}
   */
  show(text, caret) {
    const old = `${this.#view.state.doc}`;
    if (text === old) return;
    const most = Math.min(old.length, text.length);
    let head = 0;
    while (head < most && old[head] === text[head]) head++;
    let tail = 0;
    while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      selection: caret === undefined ? undefined : { anchor: caret },
      annotations: isolateHistory.of("full"),
    });
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.#view.focus();
  }
}
