// Under the player: coordinates, the order of directions, and the two slow views.

import * as m from "#messages";
import { directionOrders } from "../../engine/catalogue.js";
import { h } from "../../shared/dom.js";
import { chooseLook, chooseMode, isSlowView, leaveSlowView } from "../actions.js";
import { optionsOf, plainChoices } from "../fields.js";
import { player, revealPlayer } from "../player/index.js";
import { state, watch } from "../state.js";
import { find, labelled, toggle } from "../ui.js";

export function startLook() {
  const coordinates = h("input", {
    type: "checkbox",
    onchange: () => chooseLook({ coordinates: coordinates.checked ? "true" : "" }),
  });
  const order = h(
    "select",
    { onchange: () => chooseLook({ order: order.value }) },
    labelled(h("option", { value: "" }), m.lookAnyOrder),
    ...optionsOf(plainChoices(directionOrders())),
  );
  const orderField = h(
    "label",
    { class: "check" },
    labelled(h("span"), m.lookOrder),
    labelled(order, m.lookOrder, "aria-label"),
  );

  /** @type {(mode: string, words: m.Message) => HTMLElement} */
  const slowView = (mode, words) =>
    toggle(
      words,
      () => state.mode === mode,
      () => {
        if (state.mode === mode) leaveSlowView();
        else chooseMode(mode, mode === "cells" ? { moves: movesSoFar() } : {});
        revealPlayer();
      },
    );
  const root = find("div", "look");
  root.append(
    h("label", { class: "check" }, coordinates, labelled(h("span"), m.lookCoordinates)),
    orderField,
    slowView("cells", m.lookCells),
    slowView("tilt", m.mistakesSlowView),
  );
  watch(
    ({ look, mode, work }) => [look, mode, work.view.order],
    () => {
      const { look, mode, work } = state;
      coordinates.checked = Boolean(look.coordinates);
      order.value = work.view.order || look.order || "";
      orderField.hidden = !(coordinates.checked || mode === "search" || mode === "mistakes");
    },
  );
}

/** Up to the tilt that is on screen, or at the start all of them, unless they are a secret. */
function movesSoFar() {
  if (isSlowView(state.mode)) return "";
  const isSequence = state.mode !== "search" && !state.work.view.mistake;
  return player.path || player.moves.slice(0, isSequence && state.look.answer !== "hidden" ? undefined : 1);
}
