import * as m from "#messages";
import { limitOf, problems } from "../../engine/problems.js";
import { openExample } from "../actions.js";
import { revealPlayer } from "../player/element.js";
import { state } from "../state.js";
import { addToToast } from "../toast.js";
import { t } from "../ui.js";

/**
 * Opens a board under a problem that lets it be won.
 * @type {(puzzle: { board: string, tilts: number }, mode?: string) => void}
 */
export function openPuzzle({ board, tilts }, mode = state.mode) {
  const before = state.ownProblem ?? state.problem;
  const problem = [before, ...problems()].find((problem) => tilts <= limitOf(problem)) ?? before;
  openExample(board, { mode, problem });
  if (problem !== before) addToToast(t(m.pageProblemChanged, { tilts, problem }));
  revealPlayer();
}
