// The page's <marble-escape>, used as any blog would: attributes in, and events out.

import * as m from "#messages";
import { LINKED } from "../../shared/attributes.js";
import { prefersStillness } from "../../shared/playback.js";
import { dropAttribute, followPlayer } from "../actions.js";
import { playerAttributes } from "../attributes.js";
import { PLAYBACK, readParameters } from "../parameters.js";
import { useChange } from "../render.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";
import { focusPlayer, thePlayer } from "./element.js";

/** @import { BoardErrorDetail, BoardLayoutDetail } from "../../element/public.js" */

/** Setting `moves` and `step`, even to nothing, is what makes the player forget where it stood. */
function steer() {
  /** @type {import("../state.js").Attributes} */
  const wanted = {
    moves: "",
    step: "",
    ...playerAttributes(),
    ...(state.mode === "draw" ? {} : state.playback),
  };
  for (const name of ["coordinates", "bare"]) if (!wanted[name]) delete wanted[name];
  for (const name of new Set(["moves", ...LINKED, ...PLAYBACK])) {
    if (wanted[name] === undefined) thePlayer().removeAttribute(name);
    else thePlayer().setAttribute(name, wanted[name]);
  }
}

/** @param {CustomEvent<BoardErrorDetail>} event */
function dropRefused({ detail: { attribute, message } }) {
  if (!attribute) return;
  const value = `${thePlayer().getAttribute(attribute)}`.slice(0, 40);
  toast(attribute === "marks" ? message : `${t(m.linkIgnored, { name: attribute, value })} ${message}`);
  dropAttribute(attribute);
}

/** A first visit is shown the puzzle, with no words and no click. */
function greet() {
  const namesNothing = [...readParameters().keys()].every((name) => ["lang", "theme"].includes(name));
  if (history.state || !namesNothing || prefersStillness()) return;
  customElements.whenDefined("marble-escape").then(() => thePlayer().play());
}

/** @param {{ onLayout: (box: BoardLayoutDetail) => void }} props */
export function Player({ onLayout }) {
  const { board, mode, work, playback, look, trigger } = state;
  useChange([board, mode, work.view, work.game, playback, look], () => {
    // The player is already where it has said that it is.
    if (trigger === "player") return;
    steer();
    if (trigger === "choice" && mode === "play") focusPlayer();
  });
  useChange([], greet);

  return (
    <marble-escape
      id="player"
      playground="none"
      problem={state.problem}
      lang={state.lang}
      theme={state.theme}
      hidden={!board}
      onviewchange={({ detail }) => state.board && followPlayer(detail)}
      onboarderror={dropRefused}
      onboardlayout={({ detail }) => onLayout(detail)}
    />
  );
}

/** @param {{ children?: import("preact").ComponentChildren }} props These take the place of the complaint. */
export function NoBoard({ children }) {
  const { chosen, doc } = state;
  if (!("error" in chosen)) return null;
  const isEmpty = doc.text.trim() === "";
  return (
    <div id="no-board">
      {children || (
        <>
          <strong>{t(isEmpty ? m.pagePaste : m.pageNoAnswer)}</strong>
          <p class="bad">{isEmpty ? "" : chosen.error.message}</p>
        </>
      )}
    </div>
  );
}
