// The searches' own buttons: the strategy, what is remembered, the pane on show where there is room for one, and the levels.

import * as m from "#messages";
import { strategies } from "../../engine/catalogue.js";
import { h } from "../../shared/dom.js";
import { iconButton } from "../../shared/icons.js";
import { wordsFor } from "../../shared/strategies.js";

/** @import { Context } from "../context.js" */

/** @type {(label: string, isPressed: boolean, onclick: () => void) => HTMLElement} */
const toggle = (label, isPressed, onclick) =>
  h("button", { type: "button", "aria-pressed": `${isPressed}`, onclick }, label);

/**
 * Starts the search again with another value of an attribute. `control` then has the focus.
 * @type {(host: HTMLElement, name: string, value: string, control: string) => Promise<void>}
 */
async function change(host, name, value, control) {
  host.removeAttribute("step");
  host.setAttribute(name, value);
  await /** @type {import("../public.js").MarbleEscapeElement} */ (host).ready;
  host.shadowRoot?.querySelector(/** @type {"button"} */ (control))?.focus({ preventScroll: true });
}

/** @type {(context: Context, checked: boolean) => HTMLElement} */
export function onlyRedSwitch({ host, t }, checked) {
  const onchange = () => change(host, "visited", checked ? "" : "red", ".only-red input");
  return h(
    "label",
    { class: "only-red" },
    h("input", { type: "checkbox", checked, onchange }),
    t(m.graphOnlyRed),
  );
}

/** @type {(context: Context, chosen: import("../../engine/types.js").Strategy) => HTMLElement} */
export function strategyButtons({ host, t }, chosen) {
  const buttons = strategies().map((strategy) =>
    toggle(t(wordsFor(strategy).name), strategy === chosen, () =>
      change(host, "strategy", strategy, '.strategies [aria-pressed="true"]'),
    ),
  );
  return h(
    "div",
    { class: "switch strategies", role: "group", "aria-label": t(m.searchStrategy) },
    ...buttons,
  );
}

/** @type {(context: Context, panes: HTMLElement) => HTMLElement} The styles hide the panes that aren't chosen. */
export function paneButtons({ t }, panes) {
  const names = Object.entries({ board: m.searchPaneBoard, tree: m.searchPaneTree, code: m.searchPaneCode });
  /** @param {string} chosen */
  const choose = (chosen) => {
    panes.dataset.pane = chosen;
    for (const [i, button] of buttons.entries())
      button.setAttribute("aria-pressed", `${names[i][0] === chosen}`);
  };
  const buttons = names.map(([pane, name]) => toggle(t(name), false, () => choose(pane)));
  choose("tree");
  return h("div", { class: "switch panes" }, ...buttons);
}

/** @type {(context: Context, levelEnds: number[]) => HTMLElement} */
export function levelButtons({ clock, keys, t }, levelEnds) {
  const back = () => clock.seek(levelEnds.filter((step) => step < clock.current).pop() ?? 0);
  const forward = () => clock.seek(levelEnds.find((step) => step > clock.current) ?? Infinity);
  Object.assign(keys, { ArrowUp: back, ArrowDown: forward });
  return h(
    "div",
    { class: "switch levels" },
    iconButton("U", t(m.searchLevelBack), back),
    h("button", { type: "button", onclick: forward }, t(m.searchLevelForward)),
  );
}
