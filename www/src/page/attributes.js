// The player's attributes for the page's state, which a link and an embed hold too.

import { MODES } from "#options";
import { playedSequence } from "../engine/text.js";
import { LINKED } from "../shared/attributes.js";
import { here, linkTo, withoutDefaults } from "./addresses.js";
import { ONE_TILT } from "./judge/rungs.js";
import { state } from "./state.js";

/** @returns {import("./state.js").Attributes} */
export function playerAttributes() {
  const { board, problem, mode, work, look } = state;
  const own = mode === "play" ? work.game : work.view;
  return {
    ...look,
    ...own,
    order: own.order || look.order || "",
    // A recording holds its own.
    board: (mode === "code" && own.board) || board,
    problem: `${problem}`,
    mode: MODES.includes(mode) ? mode : MODES[0],
  };
}

/**
 * Those that are worth sharing, and differ from the defaults.
 * @param {import("./state.js").Attributes} [instead]
 */
export function sharedAttributes(instead) {
  /** @type {import("./state.js").Attributes} */
  const all = { ...playerAttributes(), speed: state.playback.speed, ...instead };
  all.sequence &&= playedSequence(all);
  return withoutDefaults(Object.fromEntries([...LINKED, "speed"].map((name) => [name, all[name]])));
}

/** Beyond this length, a board with an error is left out of the address. */
const LONGEST_SOURCE = 2000;

/**
 * The address of what is on screen. For a board with an error it holds that board's own lines, error and all.
 * @param {import("./state.js").Attributes} [own] what an author has added
 */
export function shareLink(own) {
  const { board, doc, index, mode } = state;
  if (mode === "judge")
    return linkTo(
      {
        ...sharedAttributes({ board: "", mode }),
        ...(state.isOneTilt && { rung: ONE_TILT }),
        ...(state.linkedReport && { report: state.linkedReport }),
      },
      here(),
    );
  const source = board || doc.source(index);
  const fits = source === board || source.length <= LONGEST_SOURCE;
  return linkTo(sharedAttributes({ ...own, board: fits ? source : "", mode }), here());
}
