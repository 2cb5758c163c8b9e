// The page's <marble-escape>, used as any blog would: attributes in, and events out.

import * as m from "#messages";
import { LINKED } from "../../shared/attributes.js";
import { setText } from "../../shared/dom.js";
import { prefersStillness } from "../../shared/playback.js";
import { VIEW_ATTRIBUTES } from "../../shared/views.js";
import { dropAttribute, followPlayer } from "../actions.js";
import { playerAttributes } from "../attributes.js";
import { PLAYBACK, readParameters } from "../parameters.js";
import { state, watch } from "../state.js";
import { find, handingFocus, labelled, t, toast } from "../ui.js";

export const player = find("marble-escape", "player");

/** @type {(name: string, value: string | undefined) => void} */
function setAttribute(name, value) {
  if (value === undefined) player.removeAttribute(name);
  else player.setAttribute(name, value);
}

/** On a phone the board is above the text, out of sight. The wait lets the browser scroll to its caret first. */
export const revealPlayer = () =>
  requestAnimationFrame(() => find("div", "screen").scrollIntoView({ block: "nearest" }));

export function startPlayer() {
  labelled(find("section", "theatre"), m.pageBoard, "aria-label");
  watch(
    (s) => [s.problem, s.lang, s.theme],
    () => {
      for (const name of /** @type {const} */ (["problem", "lang", "theme"]))
        setAttribute(name, `${state[name]}`);
    },
  );
  watch(
    (s) => [s.board, s.mode, s.work.view, s.work.game, s.playback, s.look],
    (trigger) => {
      if (trigger === "player") return;
      // Setting `moves` and `step`, even to nothing, is what makes the player forget where it stood.
      /** @type {import("../state.js").Attributes} */
      const wanted = {
        moves: "",
        step: "",
        ...playerAttributes(),
        ...(state.mode === "draw" ? {} : state.playback),
      };
      for (const name of ["coordinates", "bare"]) if (!wanted[name]) delete wanted[name];
      for (const name of new Set(["moves", ...LINKED, ...VIEW_ATTRIBUTES, ...PLAYBACK]))
        setAttribute(name, wanted[name]);
      if (trigger === "choice" && state.mode === "play")
        player.ready.then(() => player.focus({ preventScroll: true }));
    },
  );
  player.addEventListener("viewchange", ({ detail }) => state.board && followPlayer(detail));
  player.addEventListener("boarderror", ({ detail: { attribute, message } }) => {
    if (!attribute) return;
    const value = `${player.getAttribute(attribute)}`.slice(0, 40);
    toast(attribute === "marks" ? message : t(m.linkIgnored, { name: attribute, value }));
    dropAttribute(attribute);
  });

  // A first visit is shown the puzzle, with no words and no click.
  const isFirstVisit =
    !history.state && [...readParameters().keys()].every((name) => ["lang", "theme"].includes(name));
  if (isFirstVisit && !prefersStillness())
    customElements.whenDefined("marble-escape").then(() => player.play());

  const notice = find("div", "no-board");
  watch(
    ({ chosen }) => [chosen],
    () => {
      const { chosen, doc } = state;
      handingFocus(player, find("textarea", "text"), () => {
        player.hidden = "error" in chosen;
      });
      notice.hidden = !player.hidden;
      if (!("error" in chosen)) return;
      const isEmpty = doc.text.trim() === "";
      setText(notice.children[0], t(isEmpty ? m.pagePaste : m.pageNoAnswer));
      setText(notice.children[1], isEmpty ? "" : chosen.error.message);
    },
  );
}
