// The buttons, scrubber and keys that drive a clock.

import * as m from "#messages";
import { h } from "../shared/dom.js";
import { icon, iconButton } from "../shared/icons.js";
import { speedOptions } from "../shared/playback.js";
import { hidesAnswer } from "./settings.js";

/** @import { Context } from "./context.js" */

/**
 * @param {Context} context
 * @param {{ beside: Element }} head
 * @param {{ canvas: HTMLElement }[]} stages
 */
export function transport(context, head, stages) {
  const { host, clock, t, keys } = context;
  if (host.getAttribute("controls") === "none") playOnTap(context, head.beside, stages);
  const actions = {
    Space: () => clock.toggle(),
    ArrowLeft: () => clock.back(),
    ArrowRight: () => clock.forward(),
    Home: () => clock.seek(0),
    End: () => clock.seek(Infinity),
  };
  Object.assign(keys, actions);
  const toggle = iconButton("play", t(m.playerPlay), actions.Space);
  toggle.classList.add("main");
  const buttons = [
    iconButton("first", t(m.playerFirst), actions.Home),
    iconButton("back", t(m.playerBack), actions.ArrowLeft),
    toggle,
    iconButton("forward", t(m.playerForward), actions.ArrowRight),
    iconButton("last", t(m.playerLast), actions.End),
  ];
  for (const end of [buttons[0], buttons[4]]) end.part.add("end");
  const scrubber = h("input", {
    type: "range",
    step: "any",
    // Its length would tell how many tilts are left.
    class: hidesAnswer(host) && "withheld",
    "aria-label": t(m.playerPosition),
    oninput: () => clock.seek(scrubber.valueAsNumber),
    onchange: () => clock.seek(Math.round(scrubber.valueAsNumber)),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      const change = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!change) return;
      event.preventDefault();
      clock.seek(clock.current + change);
    },
  });
  const speed = h("select", {
    "aria-label": t(m.playerSpeed),
    onchange: () => host.setAttribute("speed", speed.value),
  });

  let shown = "";
  clock.watchers.push(() => {
    const state = [clock.playing, clock.current, clock.length, clock.speed].join();
    if (state !== shown) {
      shown = state;
      const label = t(clock.playing ? m.playerPause : m.playerPlay);
      // Replacing the icon under a finger that is pressing it would lose the click.
      if (toggle.title !== label) toggle.replaceChildren(icon(clock.playing ? "pause" : "play"));
      toggle.setAttribute("aria-label", label);
      toggle.title = label;
      scrubber.max = `${clock.length}`;
      scrubber.setAttribute("aria-valuetext", `${clock.current} / ${clock.length}`);
      for (const control of [...buttons, scrubber]) control.disabled = clock.length === 0;
      if (speed.value !== `${clock.speed}`) speed.replaceChildren(...speedOptions(clock.speed));
    }
    scrubber.value = `${clock.time}`;
  });
  return h("div", { class: "controls" }, ...buttons, scrubber, speed);
}

/**
 * With no controls, a tap on a board plays and pauses, as Space does. While it stands still, a sign says so.
 * @type {(context: Context, place: Element, stages: { canvas: HTMLElement }[]) => void}
 */
function playOnTap({ clock, t }, place, stages) {
  const sign = h("span", { class: "start", title: t(m.playerTapToPlay) }, icon("play"));
  place.append(sign);
  for (const target of [sign, ...stages.map((stage) => stage.canvas)])
    target.addEventListener("click", () => clock.toggle());
  clock.watchers.push(() => sign.classList.toggle("withheld", clock.playing || clock.length === 0));
}
