// Showing and hiding the judge mode. Its panel is in tools.js, which loads when the mode is first chosen.

import { loadTools, retrying } from "../scripts.js";
import { state, watch } from "../state.js";
import { find } from "../ui.js";

export function startJudge() {
  const root = find("div", "judge");
  let isAsked = false;
  watch(
    ({ mode }) => [mode],
    () => {
      root.hidden = state.mode !== "judge";
      if (root.hidden || isAsked) return;
      isAsked = true;
      retrying(root, loadTools).then((tools) => tools.buildJudge(root));
    },
  );
}
