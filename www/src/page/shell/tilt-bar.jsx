// The ways to take one tilt apart, and its direction.

import * as m from "#messages";
import { DIRECTIONS } from "../../i18n/names.js";
import { chooseMode, showView } from "../actions.js";
import { Button, Segments } from "../controls.jsx";
import { thePlayer } from "../player/element.js";
import { state } from "../state.js";
import { t, translated } from "../ui.js";

const WAYS = {
  "step-back": m.tiltStepBack,
  leader: m.slowLeaderFirst,
  cells: m.tiltCells,
  choices: m.choicesTitle,
};
const ARROWS = { L: "←", R: "→", U: "↑", D: "↓" };

export const TILT_MODES = ["tilt", "cells", "choices"];

/** Whether the board has one red and one blue, which the step back and the graph need. */
export const hasPair = () => ["RB", "BR"].includes(state.board.replace(/[^RB]/g, ""));

/** @type {(way: string, tilt: { moves?: string, direction?: string }) => void} */
function show(way, { moves = "", direction = "" }) {
  const mode = TILT_MODES.includes(way) ? way : "tilt";
  // With no direction, the last of the moves would be taken for the tilt.
  /** @type {Record<string, string>} */
  const view = mode === "choices" ? { moves } : { moves: direction ? moves : "", direction };
  if (way === "step-back") view.method = way;
  if (mode === state.mode) showView(view);
  else chooseMode(mode, view);
}

/** Opens on the tilt that is on screen, or at the start on the most telling one. */
export function takeTiltApart() {
  const { path } = thePlayer();
  show(hasPair() ? "step-back" : "cells", { moves: path.slice(0, -1), direction: path.slice(-1) });
}

export function TiltBar() {
  const { mode, work } = state;
  const way = mode === "tilt" ? work.view.method || "leader" : mode;
  // A link may give the tilt as the last of its moves.
  const isInMoves = way !== "leader" && way !== "choices" && !work.view.direction;
  const { moves: given = "" } = work.view;
  const moves = isInMoves ? given.slice(0, -1) : given;
  const direction = isInMoves ? given.slice(-1) : work.view.direction;
  const ways = translated(WAYS).filter(([name]) => name !== "step-back" || hasPair());
  return (
    <div id="tilt-bar" class="actions">
      <Segments
        label={t(m.tiltMethod)}
        choices={ways}
        value={way}
        onChange={(chosen) => show(chosen, { moves, direction })}
      />
      <div class="segments" role="group" aria-label={t(m.tiltDirection)} hidden={way === "choices"}>
        {translated(DIRECTIONS).map(([letter, name]) => (
          <Button
            key={letter}
            aria-label={name}
            aria-pressed={letter === direction}
            onClick={() => show(way, { moves, direction: letter })}
          >
            {Reflect.get(ARROWS, letter)}
          </Button>
        ))}
      </div>
    </div>
  );
}
