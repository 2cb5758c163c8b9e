// The judge mode: the editor and its controls, beside the report and the statement.

import { useRef } from "preact/hooks";
import * as m from "#messages";
import { LANGUAGES } from "../../shared/languages.js";
import { chooseDraftLanguage } from "../actions.js";
import { Button, Select } from "../controls.jsx";
import editorStyles from "../editor.inline.css";
import { mount, useChange } from "../render.js";
import { ProblemSelect } from "../shell/problem-select.jsx";
import { state } from "../state.js";
import { FileButton } from "../text/file-button.jsx";
import { t } from "../ui.js";
import { CodeEditor } from "./code-editor.jsx";
import courseStyles from "./course.inline.css";
import { DraftStatus } from "./draft-status.jsx";
import { Grades } from "./grades.jsx";
import { getCheckJava } from "./java.js";
import { dropOtherRungsReport, judgeDraft, showLinkedReport, stopJudging } from "./judging.js";
import { Ladder } from "./ladder.jsx";
import reportStyles from "./report.inline.css";
import { startReport } from "./report.js";
import { rungOf } from "./rungs.js";
import { Statement } from "./statement.jsx";
import { TeacherTools } from "./teacher.jsx";
import { trialPanel } from "./trial.js";
import walkStyles from "./walk.inline.css";

/** @param {HTMLElement} root */
export const mountJudge = (root) => mount(Judge, root);

function submit() {
  if (state.draft.language === "java") getCheckJava();
  judgeDraft();
}

function RunButton() {
  const isRunning = Boolean(state.judging?.progress && state.judging.submission);
  const idle = state.draft.language === "java" ? m.javaDownload : m.judgeRun;
  /** @param {MouseEvent} event */
  function press({ detail: clicks }) {
    // The button has become Stop by the second half of a double click.
    if (clicks > 1) return;
    if (isRunning) stopJudging();
    else submit();
  }
  return (
    <Button id="run" class="primary" onClick={press}>
      {t(isRunning ? m.judgeStop : idle)}
    </Button>
  );
}

function Judge() {
  const editor = useRef(/** @type {import("./editor.js").Editor | null} */ (null));
  const panels = useRef(/** @type {HTMLDivElement | null} */ (null));
  const report = useRef(/** @type {ReturnType<typeof startReport> | null} */ (null));
  useChange([], () => {
    report.current = startReport((line) => editor.current?.focus(line));
    panels.current?.append(report.current.root, trialPanel());
  });
  useChange([rungOf(state)], dropOtherRungsReport);
  useChange([state.linkedReport], () => showLinkedReport(state.linkedReport));

  return (
    <>
      <style>{editorStyles + reportStyles + walkStyles + courseStyles}</style>
      <Ladder />
      <Grades />
      <div class="solution">
        <div class="actions">
          <ProblemSelect hidden={state.isOneTilt} />
          <Select
            id="source-language"
            label={t(m.judgeLanguage)}
            choices={Object.values(LANGUAGES).map(({ id, name }) => [id, name])}
            value={state.draft.language}
            onChange={chooseDraftLanguage}
          />
          <FileButton label={t(m.fileOpen)} name="source" multiple />
          <RunButton />
        </div>
        <DraftStatus />
        <CodeEditor handle={editor} markedLine={report.current?.line() ?? 0} onSubmit={submit} />
        <p class="small">{t(m.judgeKeys)}</p>
      </div>
      <div class="readings">
        <div class="contents" ref={panels} />
        <Statement />
        <TeacherTools />
      </div>
    </>
  );
}
