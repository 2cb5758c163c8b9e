// The common mistakes, each on a board that exposes it, and the slow view.

import * as m from "#messages";
import { h } from "../../element/dom.js";
import { mistakes } from "../../engine/lessons.js";
import { chooseMode, openExample } from "../actions.js";
import { revealPlayer } from "../player/index.js";
import { state, watch } from "../state.js";
import { find, labelled, toggle } from "../ui.js";
import { sampleCode } from "./code.js";

export function startGallery() {
  const root = find("div", "mistakes");
  const listed = () => mistakes(state.problem, state.lang);
  const title = labelled(h("h2"), m.mistakesGallery);
  const chips = listed().map(({ id, board }, i) =>
    toggle(
      () => listed()[i].title,
      () => state.work.view.mistake === id,
      () => {
        openExample(board, { mode: "mistakes", view: { mistake: id } });
        revealPlayer();
      },
    ),
  );
  const slowView = toggle(
    m.mistakesSlowView,
    () => state.mode === "tilt",
    () => {
      chooseMode("tilt");
      revealPlayer();
    },
  );
  root.append(title, ...chips, slowView);
  watch(
    (s) => [s.mode, s.work.view.mistake, s.lang],
    () => {
      const { mistake } = state.work.view;
      find("div", "sample").replaceChildren(
        ...(mistake && state.mode === "mistakes" ? [sampleCode(mistake, state.draft.language)] : []),
      );
    },
  );

  watch(
    ({ mode, problem }) => [mode, problem],
    () => {
      root.hidden = !["mistakes", "tilt", "search"].includes(state.mode);
      title.hidden = state.mode === "search";
      for (const [i, { applies }] of listed().entries()) chips[i].hidden = title.hidden || !applies;
    },
  );
}
