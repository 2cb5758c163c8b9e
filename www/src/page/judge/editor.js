// CodeMirror. It is bundled apart, so import it only for its types.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {Record<string, import("@codemirror/state").Extension>} By the names that languages.json uses. */
const GRAMMARS = {
  python: pythonLanguage,
  cpp: cpp(),
  java: java(),
  javascript: javascriptLanguage,
};

/** @typedef {{ faulty: number, current: number }} Marks Lines, from 1. Line 0 is none. */

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
const markLines = StateEffect.define();
const markedLines = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, docChanged, state }) {
    const marks = effects.find((effect) => effect.is(markLines))?.value;
    if (!marks) return docChanged ? Decoration.none : old;
    const real = Object.entries(marks).filter(([, line]) => line >= 1 && line <= state.doc.lines);
    const ranges = real.map(([kind, line]) =>
      Decoration.line({ class: kind }).range(state.doc.line(line).from),
    );
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #settings = new Compartment();
  #history = new Compartment();
  #view;

  /**
   * @param {Element} parent
   * @param {string} doc
   * @param {{ change?: (source: string) => void, submit?: () => void, chooseLine: (line: number) => void }} on With no `change` it is read-only.
   */
  constructor(parent, doc, on) {
    const submit = () => {
      on.submit?.();
      return true;
    };
    /** @type {(view: EditorView, place: { from: number }) => boolean} */
    const chooseLine = ({ state }, { from }) => {
      on.chooseLine(state.doc.lineAt(from).number);
      return true;
    };
    /** @param {EditorView} view */
    const chooseCaretLine = (view) => chooseLine(view, view.state.selection.main);
    this.#view = new EditorView({
      parent,
      doc,
      extensions: [
        keymap.of([
          { key: "Mod-Enter", run: submit },
          { key: "F8", run: chooseCaretLine },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        lineNumbers({ domEventHandlers: { click: chooseLine } }),
        EditorState.readOnly.of(!on.change),
        this.#history.of(history()),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        markedLines,
        // The page opens a dropped file. Left to itself, the editor would insert its text too.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        this.#settings.of([]),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && on.change?.(`${state.doc}`)),
      ],
    });
  }

  /** @param {{ grammar: string, label: string, hint: string, wraps: boolean }} settings */
  configure({ grammar, label, hint, wraps }) {
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({
      effects: this.#settings.reconfigure([
        GRAMMARS[grammar],
        named,
        placeholder(hint),
        wraps ? EditorView.lineWrapping : [],
      ]),
    });
  }

  /** @param {string} source It can be undone. */
  show(source) {
    const { doc } = this.#view.state;
    if (source === `${doc}`) return;
    const changes = { from: 0, to: doc.length, insert: source };
    this.#view.dispatch({
      changes,
      selection: { anchor: 0 },
      scrollIntoView: true,
      annotations: isolateHistory.of("full"),
    });
  }

  forgetHistory() {
    for (const extension of [[], history()])
      this.#view.dispatch({ effects: this.#history.reconfigure(extension) });
  }

  /** @param {Marks} marks They go with the next edit. */
  mark(marks) {
    const view = this.#view;
    view.dispatch({ effects: markLines.of(marks) });
    const line = marks.current || marks.faulty;
    if (line < 1 || line > view.state.doc.lines) return;
    // Only the editor scrolls, and only if it must. On a phone the page stays at the report.
    const reveal = () => {
      const { top, bottom } = view.lineBlockAt(
        view.state.doc.line(Math.min(line, view.state.doc.lines)).from,
      );
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom + view.defaultLineHeight > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = (top + bottom - clientHeight) / 2;
    };
    reveal();
    // A line that wraps has its true height only once it has been drawn.
    requestAnimationFrame(() => requestAnimationFrame(reveal));
  }

  /** @param {number} [line] */
  focus(line) {
    const { doc } = this.#view.state;
    const anchor = line && doc.line(Math.min(line, doc.lines)).to;
    if (anchor !== undefined)
      this.#view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      });
    this.#view.focus();
  }
}
