// The common mistakes, grouped by the part of a program that they are in. Each has a board that exposes it.

import * as m from "#messages";
import { mistakes } from "../../engine/catalogue.js";
import { h } from "../../shared/dom.js";
import { openExample } from "../actions.js";
import { revealPlayer } from "../player/index.js";
import { state, watch } from "../state.js";
import { find, labelled, toggle } from "../ui.js";
import { sampleCode } from "./code.js";

const GROUPS = {
  tilt: m.mistakesOfTilt,
  ending: m.mistakesOfEnding,
  limit: m.mistakesOfLimit,
  search: m.mistakesOfSearch,
};

export function startGallery() {
  const root = find("details", "gallery");
  const listed = () => mistakes(state.problem, state.lang);
  const entries = listed().map(({ id, board, group }, i) => {
    const open = () => {
      openExample(board, { mode: "mistakes", view: { mistake: id } });
      revealPlayer();
    };
    return {
      group,
      chip: toggle(
        () => listed()[i].title,
        () => state.work.view.mistake === id,
        open,
      ),
    };
  });
  const groups = Object.entries(GROUPS).map(([name, title]) =>
    h(
      "div",
      {},
      labelled(h("h2"), title),
      ...entries.filter(({ group }) => group === name).map(({ chip }) => chip),
    ),
  );
  find("div", "mistakes").append(...groups);
  labelled(find("summary", "gallery-title"), m.mistakesGallery);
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
      root.hidden = state.mode !== "mistakes";
      for (const [i, { applies }] of listed().entries()) entries[i].chip.hidden = !applies;
    },
  );
}
