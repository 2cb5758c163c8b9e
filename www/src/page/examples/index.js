// Boards to try: the presets, new puzzles, and the longest boards known.

import * as m from "#messages";
import { setText } from "../../shared/dom.js";
import { state, watch } from "../state.js";
import { find, labelled, t, toggle } from "../ui.js";
import { HARDEST } from "./hardest.js";
import { openPuzzle } from "./open.js";
import { PRESETS } from "./presets.js";
import { startPuzzles } from "./puzzles.js";

/** @type {(puzzle: { board: string, tilts: number }, words: Parameters<typeof toggle>[0]) => HTMLElement} */
const chip = (puzzle, words) =>
  toggle(
    words,
    () => state.board === puzzle.board,
    () => openPuzzle(puzzle),
  );

export function startExamples() {
  labelled(find("summary", "examples"), m.pageExamples);
  labelled(find("h2", "hardest-title"), m.hardestTitle);
  // A preset is a lesson on the chosen problem, so it never changes that.
  find("div", "presets").append(...PRESETS.map(({ board, name }) => chip({ board, tilts: 0 }, name)));
  find("div", "hardest").append(
    ...HARDEST.map(({ side, tilts, isProved, board }) =>
      chip({ board, tilts }, () =>
        t(m.hardestBoard, { side, tilts, claim: t(isProved ? m.hardestProved : m.hardestFound) }),
      ),
    ),
  );
  watch(
    ({ board, mode, lang, look }) => [board, mode, lang, look.answer],
    () => {
      const lesson = PRESETS.find(({ board }) => board === state.board)?.lesson;
      setText(
        find("p", "lesson"),
        lesson && state.mode === "watch" && state.look.answer !== "hidden" ? t(lesson) : "",
      );
    },
  );
  startPuzzles();
}
