// One board's story: the input, the two answers, what went wrong, and where.

import { useMemo } from "preact/hooks";
import * as m from "#messages";
import { Button, Labelled } from "../controls.jsx";
import { useStore } from "../render.js";
import { copyBoard, t } from "../ui.js";
import { isOf, openStory, stepTo } from "./debugging.js";
import { Stepper } from "./stepper.jsx";

/** @import { Counterexample } from "../../engine/types.js" */
/** @import { Debugging } from "./debugging.js" */

/** @param {Debugging | undefined} debugging Its stories, and the one that is open. */
export function useStories(debugging) {
  const { lang, stepping } = useStore();
  const stories = useMemo(() => debugging?.runs?.stories(lang) ?? [], [debugging, lang]);
  const own = isOf(stepping, debugging) ? stepping : undefined;
  return { stories, story: stories.at(own?.story ?? 0), stepping: own };
}

/** @param {{ example: Counterexample, problem: number }} props */
export function Outputs({ example: { input, expected, printed, message, code, moves }, problem }) {
  const shown = printed.replaceAll("\uFEFF", "<BOM>");
  const kind = `${printed.length > 8 ? " long" : ""}${printed === expected ? " same" : ""}`;
  const link = `#${new URLSearchParams({ board: code, problem: `${problem}`, ...(moves && { moves }) })}`;
  return (
    <div class="part outputs">
      <Labelled class="input" label={t(m.judgeInput)} text={input.trimEnd()} />
      <Labelled class="expected" label={t(m.judgeExpected)} text={expected} />
      <Labelled class={`printed${kind}`} label={t(m.judgePrinted)} text={shown || t(m.checkNothing)} />
      {message && <p>{message}</p>}
      <div class="actions">
        <Button onClick={() => copyBoard(input)}>{t(m.judgeCopyInput)}</Button>
        <a href={link}>{t(m.judgeOpenBoard)}</a>
      </div>
    </div>
  );
}

/** @param {{ debugging: Debugging }} props */
export function Explanation({ debugging }) {
  const { stories, story, stepping } = useStories(debugging);
  if (!story)
    return (
      <p class="small" role="status">
        {t(debugging.runs ? m.traceFailed : m.traceWorking)}
      </p>
    );

  const index = stories.indexOf(story);
  /** @param {{ step?: number, line: number }} place */
  function goTo({ step, line }) {
    if (!stepping) openStory(debugging, index);
    stepTo(step === undefined ? { line } : { run: story?.run, step });
  }
  return (
    <>
      {story.facts.length > 0 && (
        <div class="fault">
          {story.facts.map(({ sentence, place }) => (
            <p>
              {sentence}{" "}
              {place && (
                <Button class="link" onClick={() => goTo(place)}>
                  {t(m.judgeGoToLine, { line: place.line })}
                </Button>
              )}
            </p>
          ))}
        </div>
      )}
      {story.line === undefined && !story.isRight && <p class="note">{t(m.traceNoJump)}</p>}
      {stepping ? (
        <Stepper stepping={stepping} />
      ) : (
        <div>
          <Button onClick={() => openStory(debugging, index)}>{t(m.trialStep)}</Button>
        </div>
      )}
      {stories.length > 1 && (
        <div class="part others">
          <h3>{t(m.storyOthers)}</h3>
          {stories.map(({ title }, other) => (
            <Button class="link" hidden={other === index} onClick={() => openStory(debugging, other)}>
              {title}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
