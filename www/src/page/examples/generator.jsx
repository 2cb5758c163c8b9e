// New puzzles from the generator.

import { useState } from "preact/hooks";
import * as m from "#messages";
import { prefer } from "../actions.js";
import { Button } from "../controls.jsx";
import { LoadError, loadTools } from "../scripts.js";
import { state } from "../state.js";
import { addToToast, toast } from "../toast.js";
import { t } from "../ui.js";
import { openPuzzle } from "./open.js";

const DIFFICULTIES = [
  { name: m.puzzleEasy, side: 7, tilts: 4 },
  { name: m.puzzleMedium, side: 8, tilts: 7 },
  { name: m.puzzleHard, side: 9, tilts: 10 },
  { name: m.puzzleExpert, side: 10, tilts: 25 },
  { name: m.puzzleFiendish, side: 10, tilts: 50 },
];

/** @type {(signal: AbortSignal, onProgress: (fraction: number) => void) => Promise<void>} */
async function makePuzzle(signal, onProgress) {
  const { doc, mode, difficulty } = state;
  const { side, tilts } = DIFFICULTIES[difficulty];
  const { generate } = await loadTools();
  const made = await generate({
    rows: side,
    cols: side,
    tilts,
    signal,
    onProgress: (reached) => onProgress(reached.tilts / tilts),
  });
  // The user has gone on to something else meanwhile.
  if (state.doc !== doc || state.mode !== mode) return;
  // Watching would give the answer away.
  openPuzzle({ board: made.code, tilts: made.tilts }, "play");
  if (made.tilts < tilts) addToToast(t(m.puzzleShort, made));
}

export function Generator() {
  const [running, setRunning] = useState(/** @type {AbortController | undefined} */ (undefined));
  const [progress, setProgress] = useState(0);

  async function start() {
    const controller = new AbortController();
    setProgress(0);
    setRunning(controller);
    try {
      await makePuzzle(controller.signal, setProgress);
    } catch (error) {
      if (error instanceof LoadError) toast(error.message);
      else if (!controller.signal.aborted) throw error;
    } finally {
      setRunning(undefined);
    }
  }
  return (
    <div id="generator" class="actions">
      <select
        aria-label={t(m.puzzleDifficulty)}
        onChange={(event) => prefer({ difficulty: event.currentTarget.selectedIndex })}
      >
        {DIFFICULTIES.map(({ name, tilts }, level) => (
          <option selected={level === state.difficulty}>{t(m.puzzleLevel, { name: t(name), tilts })}</option>
        ))}
      </select>
      <Button onClick={() => (running ? running.abort() : start())}>
        {t(running ? m.cancel : m.puzzleNew)}
      </Button>
      <progress hidden={!running} value={progress} aria-label={t(m.progress)} />
    </div>
  );
}
