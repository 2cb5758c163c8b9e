// The View menu: coordinates, the arrows, the characters and the order of directions.

import { useRef } from "preact/hooks";
import * as m from "#messages";
import { IMAGE_OPTIONS } from "#options";
import { chooseLook } from "../actions.js";
import { Check, Select } from "../controls.jsx";
import { useWindowEvent } from "../render.js";
import { state } from "../state.js";
import { t, translated } from "../ui.js";

const ROUTES = { all: m.routeAll, trail: m.routeTrail, none: m.routeNone };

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
      </div>
    </details>
  );
}
