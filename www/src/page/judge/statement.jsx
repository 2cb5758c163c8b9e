// The problem of the chosen rung, with samples that open in a player.

import { useMemo, useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { statement } from "../../engine/tools/teaching.js";
import { Button, Labelled } from "../controls.jsx";
import { useChange, useStore } from "../render.js";
import { state } from "../state.js";
import { t } from "../ui.js";
import { ONE_TILT, rungOf } from "./rungs.js";

/** @param {string} text with `code` between backquotes */
const paragraph = (text) => (
  <p>{text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part))}</p>
);

export function Statement() {
  const { lang, problem } = useStore();
  const rung = rungOf(state);
  const { title, limits, story, input, output, samples, credit, original } = useMemo(
    () => statement(rung, lang),
    [rung, lang],
  );
  return (
    <section class="panel statement" aria-label={t(m.statementTitle)}>
      <h2>{rung === ONE_TILT ? title : `${problem} · ${title}`}</h2>
      <p class="small">{limits}</p>
      {story.map(paragraph)}
      <h3>{t(m.statementInput)}</h3>
      {input.map(paragraph)}
      <h3>{t(m.statementOutput)}</h3>
      {output.map(paragraph)}
      {samples.map((sample, index) => (
        <Sample key={`${rung} ${sample.input}`} sample={sample} number={index + 1} />
      ))}
      <p class="small">
        {credit}{" "}
        <a href={original} target="_blank" rel="noopener">
          {t(m.statementOriginal)}
        </a>
      </p>
    </section>
  );
}

/** @param {{ sample: import("../../engine/types.js").Statement["samples"][0], number: number }} props */
function Sample({ sample: { input, output, remark, code, moves }, number }) {
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [isPlaying, setPlaying] = useState(false);
  useChange([isPlaying], () => isPlaying && root.current?.scrollIntoView({ block: "nearest" }));
  return (
    <div class="part statement-sample" ref={root}>
      <h3>{t(m.statementSample, { number })}</h3>
      <div class="sample-row">
        <Labelled label={t(m.statementInput)} text={input.trimEnd()} />
        <Labelled label={t(m.statementOutput)} text={output.trimEnd()} />
        <div>
          <p>{remark}</p>
          <Button aria-expanded={isPlaying} onClick={() => setPlaying(!isPlaying)}>
            {t(m.statementPlay)}
          </Button>
        </div>
      </div>
      {isPlaying && (
        <marble-escape
          board={code}
          moves={moves}
          problem={state.problem}
          lang={state.lang}
          theme={state.theme}
          controls={moves ? "none" : "all"}
          autoplay
          playground="none"
        />
      )}
    </div>
  );
}
