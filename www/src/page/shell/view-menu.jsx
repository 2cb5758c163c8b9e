// The View menu: coordinates, the arrows, the order of directions, and the two slow views.

import { useRef } from "preact/hooks";
import * as m from "#messages";
import { IMAGE_OPTIONS } from "#options";
import { chooseLook, chooseMode, isSlowView, leaveSlowView } from "../actions.js";
import { Button, Check, Select } from "../controls.jsx";
import { focusPlayer, revealPlayer, thePlayer } from "../player/element.js";
import { useWindowEvent } from "../render.js";
import { state } from "../state.js";
import { t, translated } from "../ui.js";

const ROUTES = { all: m.routeAll, trail: m.routeTrail, none: m.routeNone };
const SLOW_VIEWS = { cells: m.lookCells, tilt: m.mistakesSlowView };

/** Up to the tilt that is on screen, or at the start all of them, unless they are a secret. */
function movesSoFar() {
  if (isSlowView(state.mode)) return "";
  const { path, moves } = thePlayer();
  const isSequence = !["search", "graph"].includes(state.mode) && !state.work.view.mistake;
  return path || (isSequence && state.look.answer !== "hidden" ? moves : moves.slice(0, 1));
}

export function ViewMenu() {
  const { look, mode, work } = state;
  const menu = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const close = () => menu.current?.removeAttribute("open");
  useWindowEvent(
    "pointerdown",
    (event) => menu.current && !event.composedPath().includes(menu.current) && close(),
  );

  /** @param {KeyboardEvent} event */
  function closeAtEscape({ key }) {
    if (key !== "Escape") return;
    close();
    menu.current?.querySelector("summary")?.focus();
  }

  /** @param {string} view */
  function toggleSlowView(view) {
    if (mode === view) leaveSlowView();
    else chooseMode(view, view === "cells" ? { moves: movesSoFar() } : {});
    close();
    focusPlayer();
    revealPlayer();
  }

  const hasOrder = look.coordinates || ["search", "graph", "mistakes"].includes(mode);
  /** @type {import("../controls.jsx").Choices} */
  const orders = IMAGE_OPTIONS.order.choices.map((order) => [order, order]);
  return (
    <details id="view" class="menu" ref={menu} onKeyDown={closeAtEscape}>
      <summary id="view-title">{t(m.lookMenu)}</summary>
      <div id="look">
        <Check
          label={t(m.lookCoordinates)}
          checked={Boolean(look.coordinates)}
          onChange={(isOn) => chooseLook({ coordinates: isOn ? "true" : "", axes: "" })}
        />
        <Check
          label={t(m.lookText)}
          checked={look.skin === "text"}
          onChange={(isOn) => chooseLook({ skin: isOn ? "text" : "" })}
        />
        <Check
          label={t(m.authorBare)}
          checked={Boolean(look.bare)}
          onChange={(isOn) => chooseLook({ bare: isOn ? "true" : "" })}
        />
        <label class="check" hidden={!["watch", "draw", "mistakes"].includes(mode)}>
          <span>{t(m.lookRoute)}</span>
          <Select
            label={t(m.lookRoute)}
            choices={translated(ROUTES)}
            value={look.route || IMAGE_OPTIONS.route.usual}
            onChange={(route) => chooseLook({ route })}
          />
        </label>
        <label class="check" hidden={!hasOrder}>
          <span>{t(m.lookOrder)}</span>
          <Select
            label={t(m.lookOrder)}
            choices={[["", t(m.lookAnyOrder)], ...orders]}
            value={work.view.order || look.order || ""}
            onChange={(order) => chooseLook({ order })}
          />
        </label>
        {translated(SLOW_VIEWS).map(([view, name]) => (
          <Button key={view} aria-pressed={mode === view} onClick={() => toggleSlowView(view)}>
            {name}
          </Button>
        ))}
      </div>
    </details>
  );
}
