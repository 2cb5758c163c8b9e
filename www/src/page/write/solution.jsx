// From an author's solution to figures of its own run, and to the outline of a post.

import { useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { newSession } from "../../engine/tools/session.js";
import { fenced, findFences } from "../../markdown/fences.js";
import { judge } from "../../runners/judge.js";
import { LANGUAGES } from "../../shared/languages.js";
import { writeBlock } from "../block.js";
import { Button } from "../controls.jsx";
import { detectLanguage } from "../judge/detect.js";
import { explain, judgeAtOnce } from "../judge/judging.js";
import { state } from "../state.js";
import { addToToast, toast } from "../toast.js";
import { t } from "../ui.js";
import { firstTilts, outline } from "./outline.js";
import { insertAfter, replacePost, thePost } from "./post.js";

/** @import { Submission } from "../../engine/tools/session.js" */

/** @type {(source: string, usual?: string) => Submission} */
const submissionOf = (source, usual = "python") => ({
  rung: `${state.problem}`,
  language: detectLanguage(source) ?? usual,
  source,
  isPatient: false,
});

/** @type {(submission: Submission, signal: AbortSignal) => Promise<import("../../engine/types.js").Report>} */
async function verdictOn(submission, signal) {
  const session = newSession(submission, { wantsFindings: false });
  try {
    await judge(session, signal, () => {});
    return session.report(state.lang);
  } finally {
    session.free();
  }
}

/** @param {{ onDone: () => void }} props */
export function StartFromSolution({ onDone }) {
  const [source, setSource] = useState(state.draft.source);
  const [status, setStatus] = useState("");
  const cancel = useRef(/** @type {AbortController | undefined} */ (undefined));

  async function start() {
    if (!source.trim()) return toast(t(m.judgeEmpty));
    const submission = submissionOf(source, state.draft.language);
    const { name, runtime } = LANGUAGES[submission.language];
    cancel.current = new AbortController();
    const { signal } = cancel.current;
    try {
      setStatus(t(m.judgeRunning));
      const report = runtime ? await verdictOn(submission, signal) : undefined;
      setStatus(t(m.traceWorking));
      const run = runtime ? await firstTilts(submission, signal) : undefined;
      signal.throwIfAborted();
      replacePost(outline(submission, run));
      onDone();
      if (!report) addToToast(t(m.writeNotRun));
      else
        addToToast(
          t(report.verdict === "accepted" ? m.writeAccepted : m.writeRejected, { verdict: report.title }),
        );
    } catch (error) {
      if (!signal.aborted) toast(explain(error, name));
    } finally {
      setStatus("");
    }
  }
  return (
    <div class="start">
      <label class="field">
        <span>{t(m.writeSolution)}</span>
        <textarea
          rows={6}
          wrap="off"
          spellcheck={false}
          value={source}
          onInput={(event) => setSource(event.currentTarget.value)}
        />
      </label>
      <div class="actions">
        {status ? (
          <Button onClick={() => cancel.current?.abort()}>{t(m.cancel)}</Button>
        ) : (
          <Button class="primary" onClick={start}>
            {t(m.writeDraft)}
          </Button>
        )}
        <span role="status">{status}</span>
      </div>
    </div>
  );
}

/** For a listing that is already in the post. */
export function useStepThrough() {
  const [status, setStatus] = useState("");
  /** @param {import("../../markdown/fences.js").Fence} fence */
  async function stepThrough({ content }) {
    const submission = submissionOf(content);
    const { name, runtime, id } = LANGUAGES[submission.language];
    if (!runtime) return judgeAtOnce(content, id);
    setStatus(t(m.traceWorking));
    try {
      const run = await firstTilts(submission, new AbortController().signal);
      // The author may have typed meanwhile.
      const { text } = thePost();
      const end = findFences(text).find((fence) => fence.content === content)?.end ?? text.length;
      if (run) insertAfter(fenced(writeBlock({ recording: run.recording })), end);
      else toast(t(m.traceFailed));
    } catch (error) {
      toast(explain(error, name));
    } finally {
      setStatus("");
    }
  }
  return { stepThrough, status };
}
