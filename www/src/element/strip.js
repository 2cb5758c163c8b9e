// The list of moves beside the board. Each one jumps to its step.

import * as m from "#messages";
import { DIRECTIONS } from "../i18n/names.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { keepingFocus } from "./frame.js";
import { hidesAnswer } from "./settings.js";

/** @param {import("./context.js").Context} context */
export function strip({ host, clock, t }) {
  const root = h("div", { class: "strip", role: "group", "aria-label": t(m.playerMoves) });
  /** @type {import("../engine/types.js").Beat[] | undefined} */
  let listed;
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  /** @type {HTMLButtonElement | undefined} */
  let marked;

  clock.watchers.push(() => {
    if (listed !== clock.beats) {
      listed = clock.beats;
      buttons = [null, ...listed.map((beat) => beat.move)].map((move, step) => {
        const title = move ? t(DIRECTIONS[move]) : undefined;
        const attributes = {
          type: "button",
          tabindex: -1,
          title,
          onclick: () => clock.seek(step),
        };
        return h(
          "button",
          attributes,
          ...(move ? [h("small", {}, `${step} `), icon(move), move] : [t(m.playerStart)]),
        );
      });
      keepingFocus(root, () => root.replaceChildren(...buttons));
      // It keeps its room, so that the board stays put while someone draws on it.
      root.style.visibility = listed.length ? "" : "hidden";
    }
    const button = buttons[clock.current];
    if (button === marked) return;
    if (hidesAnswer(host)) for (const [step, later] of buttons.entries()) later.hidden = step > clock.current;
    // Only the current move is a tab stop, or a long strip would take a hundred presses to pass.
    marked?.removeAttribute("aria-current");
    marked?.setAttribute("tabindex", "-1");
    button.setAttribute("aria-current", "step");
    button.tabIndex = 0;
    const isAtRest = !marked && clock.current === 0;
    marked = button;
    if (isAtRest) return;
    // `scrollIntoView` would scroll the host page too.
    root.scrollTo(
      button.offsetLeft - (root.clientWidth - button.offsetWidth) / 2,
      button.offsetTop - root.clientHeight / 2,
    );
  });
  return root;
}
