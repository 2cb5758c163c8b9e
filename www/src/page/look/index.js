// The View menu: coordinates, the arrows, the order of directions, and the two slow views.

import * as m from "#messages";
import { directionOrders } from "../../engine/catalogue.js";
import { ROUTES } from "../../shared/attributes.js";
import { h } from "../../shared/dom.js";
import { chooseLook, chooseMode, isSlowView, leaveSlowView } from "../actions.js";
import { optionsOf, plainChoices, routeChoices } from "../fields.js";
import { player, revealPlayer } from "../player/index.js";
import { state, watch } from "../state.js";
import { find, labelled, toggle } from "../ui.js";

export function startLook() {
  const coordinates = h("input", {
    type: "checkbox",
    onchange: () => chooseLook({ coordinates: coordinates.checked ? "true" : "", axes: "" }),
  });
  /** @type {(name: string, value: string, words: m.Message) => HTMLElement} */
  function option(name, value, words) {
    const box = h("input", {
      type: "checkbox",
      onchange: () => chooseLook({ [name]: box.checked ? value : "" }),
    });
    watch(
      ({ look }) => [look[name]],
      () => {
        box.checked = state.look[name] === value;
      },
    );
    return h("label", { class: "check" }, box, labelled(h("span"), words));
  }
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

  const route = h(
    "select",
    { onchange: () => chooseLook({ route: route.value }) },
    ...ROUTES.map((value) => labelled(h("option", { value }), () => routeChoices()[value])),
  );
  const routeField = h(
    "label",
    { class: "check" },
    labelled(h("span"), m.lookRoute),
    labelled(route, m.lookRoute, "aria-label"),
  );
  const menu = find("details", "view");
  labelled(find("summary", "view-title"), m.lookMenu);
  addEventListener("pointerdown", (event) => {
    menu.open &&= event.composedPath().includes(menu);
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    find("summary", "view-title").focus();
  });

  /** @type {(mode: string, words: m.Message) => HTMLElement} */
  const slowView = (mode, words) =>
    toggle(
      words,
      () => state.mode === mode,
      () => {
        if (state.mode === mode) leaveSlowView();
        else chooseMode(mode, mode === "cells" ? { moves: movesSoFar() } : {});
        menu.open = false;
        player.ready.then(() => player.focus({ preventScroll: true }));
        revealPlayer();
      },
    );
  const root = find("div", "look");
  root.append(
    h("label", { class: "check" }, coordinates, labelled(h("span"), m.lookCoordinates)),
    option("skin", "text", m.lookText),
    option("bare", "true", m.authorBare),
    routeField,
    orderField,
    slowView("cells", m.lookCells),
    slowView("tilt", m.mistakesSlowView),
  );
  watch(
    ({ look, mode, work }) => [look, mode, work.view.order],
    () => {
      const { look, mode, work } = state;
      coordinates.checked = Boolean(look.coordinates);
      route.value = look.route || ROUTES[0];
      routeField.hidden = !["watch", "draw", "mistakes"].includes(mode);
      order.value = work.view.order || look.order || "";
      orderField.hidden = !(coordinates.checked || ["search", "graph", "mistakes"].includes(mode));
    },
  );
}

/** Up to the tilt that is on screen, or at the start all of them, unless they are a secret. */
function movesSoFar() {
  if (isSlowView(state.mode)) return "";
  const isSequence = !["search", "graph"].includes(state.mode) && !state.work.view.mistake;
  return player.path || player.moves.slice(0, isSequence && state.look.answer !== "hidden" ? undefined : 1);
}
