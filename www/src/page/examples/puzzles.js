// New puzzles from the generator.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { prefer } from "../actions.js";
import { LoadError, loadTools } from "../scripts.js";
import { state } from "../state.js";
import { addToToast, button, find, labelled, t, toast } from "../ui.js";
import { openPuzzle } from "./open.js";

const DIFFICULTIES = [
  { name: m.puzzleEasy, side: 7, tilts: 4 },
  { name: m.puzzleMedium, side: 8, tilts: 7 },
  { name: m.puzzleHard, side: 9, tilts: 10 },
  { name: m.puzzleExpert, side: 10, tilts: 25 },
  { name: m.puzzleFiendish, side: 10, tilts: 50 },
];

export function startPuzzles() {
  /** @type {AbortController | undefined} Set while the generator runs. */
  let running;
  const options = DIFFICULTIES.map(({ name, tilts }, i) =>
    labelled(h("option", { selected: i === state.difficulty }), () =>
      t(m.puzzleLevel, { name: t(name), tilts }),
    ),
  );
  const level = h("select", { onchange: () => prefer({ difficulty: level.selectedIndex }) }, ...options);
  const bar = labelled(h("progress", { hidden: true }), m.progress, "aria-label");
  const caption = () => t(running ? m.cancel : m.puzzleNew);
  const action = labelled(
    button("", () => (running ? running.abort() : makePuzzle())),
    caption,
  );
  find("div", "generator").append(labelled(level, m.puzzleDifficulty, "aria-label"), action, bar);

  /** @param {AbortController | undefined} controller */
  function setRunning(controller) {
    running = controller;
    bar.hidden = !running;
    setText(action, caption());
  }

  async function makePuzzle() {
    const { side, tilts } = DIFFICULTIES[level.selectedIndex];
    const controller = new AbortController();
    const [{ signal }, { doc, mode }] = [controller, state];
    Object.assign(bar, { max: tilts, value: 0 });
    setRunning(controller);
    try {
      const { generate } = await loadTools();
      const onProgress = (/** @type {{ tilts: number }} */ reached) =>
        bar.setAttribute("value", `${reached.tilts}`);
      const made = await generate({ rows: side, cols: side, tilts, signal, onProgress });
      // The user has gone on to something else meanwhile.
      if (state.doc !== doc || state.mode !== mode) return;
      // Watching would give the answer away.
      openPuzzle({ board: made.code, tilts: made.tilts }, "play");
      if (made.tilts < tilts) addToToast(t(m.puzzleShort, made));
    } catch (error) {
      if (error instanceof LoadError) toast(error.message);
      else if (!signal.aborted) throw error;
    } finally {
      setRunning(undefined);
    }
  }
}
