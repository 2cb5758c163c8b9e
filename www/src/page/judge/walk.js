// A recorded run in a player, open at its fault.

import * as m from "#messages";
import { listing } from "../../engine/lessons.js";
import { h } from "../../shared/dom.js";
import { plainChoices, selectField } from "../fields.js";
import { state } from "../state.js";
import { button, t, watch } from "../ui.js";
import { publishing } from "./publishing.js";

/** @import { Observed } from "./observing.js" */

const COORDINATES = [m.traceRedRow, m.traceRedColumn, m.traceBlueRow, m.traceBlueColumn];

/**
 * @param {(state: import("../state.js").State) => Observed | undefined} select
 * @param {(observed: Observed) => void} replace called when the user corrects the variables
 * @param {{ isWrong: () => boolean }} run
 */
export function walkPanel(select, replace, { isWrong }) {
  const root = h("div", { class: "part walk" });
  const player = h("marble-escape", { mode: "code", playground: "none" });
  let chosen = 0;

  /** @param {string} recording */
  function open(recording) {
    if (player.getAttribute("recording") === recording) return;
    const { fault, tilts } = listing(recording, "");
    player.setAttribute("recording", recording);
    player.setAttribute("step", `${fault ?? tilts[0] ?? 0}`);
  }

  function show() {
    const observed = select(state);
    const { walks } = observed ?? {};
    if (!observed || !walks?.length) {
      chosen = 0;
      const words = t(walks ? m.traceFailed : m.traceWorking);
      return root.replaceChildren(...(observed ? [h("p", { class: "small", role: "status" }, words)] : []));
    }
    chosen = Math.min(chosen, walks.length - 1);
    const { recording, line, isOfExample } = walks[chosen];
    const { hasMarbles } = listing(recording, "");
    open(recording);
    const tabs = walks.map((walk, i) => {
      const choose = () => {
        chosen = i;
        show();
        root.querySelector(/** @type {"button"} */ ('.segments [aria-pressed="true"]'))?.focus();
      };
      return button(titleOf(walk), choose, { "aria-pressed": `${i === chosen}` });
    });
    const doubt = !hasMarbles ? m.traceNotFound : !line && isWrong() ? m.traceNoJump : undefined;
    root.replaceChildren(
      ...(walks.length > 1
        ? [h("h3", {}, t(m.walkSeveral)), h("div", { class: "segments" }, ...tabs)]
        : line
          ? [h("h3", {}, titleOf(walks[0]))]
          : []),
      ...(doubt ? [h("p", { class: "note" }, t(doubt))] : []),
      ...(line && isOfExample ? [h("p", { class: "small" }, t(m.walkOfExample))] : []),
      player,
      chooser(observed, replace, !hasMarbles),
      publishing(player, recording),
    );
  }

  watch((s) => [select(s), s.lang], show);
  watch(
    (s) => [s.lang, s.theme],
    () => {
      player.lang = state.lang;
      player.setAttribute("theme", state.theme);
    },
  );
  return root;
}

/** @param {import("../../engine/types.js").Walk} walk */
const titleOf = ({ line, isOfLimit }) =>
  line ? t(isOfLimit ? m.walkLimitAt : m.walkFaultAt, { line }) : t(m.walkOther);

/** @type {(observed: Observed, replace: (observed: Observed) => void, open: boolean) => HTMLElement} */
function chooser({ numbers = [], coordinates = [], choose }, replace, open) {
  const fields = COORDINATES.map((label, i) => selectField(t(label), plainChoices(numbers), coordinates[i]));
  const use = button(
    t(m.traceUseThese),
    () => choose && replace(choose(fields.map(({ input }) => input.value))),
  );
  return h(
    "details",
    { class: "chooser", open, hidden: numbers.length < 4 },
    h("summary", {}, t(m.traceChoose)),
    h("div", { class: "actions" }, ...fields.map(({ root }) => root), use),
  );
}
