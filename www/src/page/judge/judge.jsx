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
import { getCheckJava } from "./java.jsx";
import { dropOtherRungsReport, judgeDraft, showLinkedReport, stopJudging } from "./judging.js";
import { Ladder } from "./ladder.jsx";
import { ManualRunPanel } from "./manual-run-panel.jsx";
import reportStyles from "./report.inline.css";
import { ReportPanel, useReport } from "./report.jsx";
import { rungOf } from "./rungs.js";
import { Statement } from "./statement.jsx";
import stepperStyles from "./stepper.inline.css";
import { TeacherTools } from "./teacher.jsx";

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
  const shown = useReport();
  useChange([rungOf(state)], dropOtherRungsReport);
  useChange([state.linkedReport], () => showLinkedReport(state.linkedReport));

  return (
    <>
      <style>{editorStyles + reportStyles + stepperStyles + courseStyles}</style>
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
        <CodeEditor handle={editor} errorLine={shown.errorLine} onSubmit={submit} />
        <p class="small">{t(m.judgeKeys)}</p>
      </div>
      <div class="readings">
        <ReportPanel {...shown} goToLine={(line) => editor.current?.focus(line)} />
        <ManualRunPanel />
        <Statement />
        <TeacherTools />
      </div>
    </>
  );
}
