// Boards to try: the presets, new puzzles, and the longest boards known.

import * as m from "#messages";
import { Button } from "../controls.jsx";
import { state } from "../state.js";
import { FileButton } from "../text/file-button.jsx";
import { t } from "../ui.js";
import { Generator } from "./generator.jsx";
import { HARDEST } from "./hardest.js";
import { openPuzzle } from "./open.js";
import { PRESETS } from "./presets.js";

/** @param {{ board: string, tilts: number, label: string }} props */
const Chip = ({ board, tilts, label }) => (
  <Button aria-pressed={state.board === board} onClick={() => openPuzzle({ board, tilts })}>
    {label}
  </Button>
);

/** What the preset on screen teaches. */
export function Lesson() {
  const lesson = PRESETS.find(({ board }) => board === state.board)?.lesson;
  const isShown = state.mode === "watch" && state.look.answer !== "hidden";
  return (
    <p id="lesson" class="lesson">
      {lesson && isShown && t(lesson)}
    </p>
  );
}

export const Library = () => (
  <details id="library">
    <summary id="examples">{t(m.pageExamples)}</summary>
    <div id="presets" class="chips">
      {PRESETS.map(({ board, name }) => (
        // A preset is a lesson on the chosen problem, so it never changes that.
        <Chip key={board} board={board} tilts={0} label={t(name)} />
      ))}
    </div>
    <Generator />
    <h2 id="hardest-title">{t(m.hardestTitle)}</h2>
    <div id="hardest" class="chips">
      {HARDEST.map(({ side, tilts, isProved, board }) => (
        <Chip
          key={board}
          board={board}
          tilts={tilts}
          label={t(m.hardestBoard, { side, tilts, claim: t(isProved ? m.hardestProved : m.hardestFound) })}
        />
      ))}
    </div>
    <FileButton id="file" label={t(m.fileOpen)} />
  </details>
);
