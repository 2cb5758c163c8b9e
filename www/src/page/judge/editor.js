// CodeMirror. It is bundled apart, so import it only for its types.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {Record<string, import("@codemirror/state").Extension>} By the names that languages.json uses. */
const GRAMMARS = {
  python: pythonLanguage,
  cpp: cpp(),
  java: java(),
  javascript: javascriptLanguage,
};

/** @type {import("@codemirror/state").StateEffectType<number>} */
const markLine = StateEffect.define();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    if (!Number.isInteger(line) || line < 1 || line > state.doc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "faulty" }).range(state.doc.line(line).from));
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
   * @param {{ change: (source: string) => void, submit: () => void }} on
   */
  constructor(parent, doc, on) {
    const submit = () => {
      on.submit();
      return true;
    };
    this.#view = new EditorView({
      parent,
      doc,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        lineNumbers(),
        this.#history.of(history()),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        markedLine,
        // The page opens a dropped file. Left to itself, the editor would insert its text too.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        this.#settings.of([]),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && on.change(`${state.doc}`)),
      ],
    });
  }

  /** @param {{ grammar: string, label: string, hint: string }} settings */
  configure({ grammar, label, hint }) {
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({
      effects: this.#settings.reconfigure([GRAMMARS[grammar], named, placeholder(hint)]),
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

  /** @param {number} line 0 is no line. The mark goes with the next edit. */
  mark(line) {
    const view = this.#view;
    view.dispatch({ effects: markLine.of(line) });
    // Only the editor scrolls, and only if it must. On a phone the page stays at the report.
    const { scrollTop, clientHeight } = view.scrollDOM;
    const top = (line - 1) * view.defaultLineHeight;
    const isInSight = top >= scrollTop && top + 2 * view.defaultLineHeight <= scrollTop + clientHeight;
    if (line > 0 && !isInSight) view.scrollDOM.scrollTop = top - clientHeight / 2;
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
