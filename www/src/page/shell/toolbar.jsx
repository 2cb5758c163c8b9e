// The choice of mode.

import * as m from "#messages";
import { chooseMode, isSolving } from "../actions.js";
import { Button, Segments } from "../controls.jsx";
import { toolsOrToast } from "../scripts.js";
import { addScreenToPost } from "../share/screen.js";
import { state } from "../state.js";
import { t, translated } from "../ui.js";
import { hasPair, TILT_MODES, TiltBar, takeTiltApart } from "./tilt-bar.jsx";
import { ViewMenu } from "./view-menu.jsx";

const TABS = {
  watch: m.modeWatch,
  play: m.modePlay,
  draw: m.modeDraw,
  tilt: m.modeTilt,
  search: m.modeSearch,
};
const SEARCHES = { graph: m.graphTitle, search: m.searchTitle };

/** @param {string} mode */
function tabOf(mode) {
  if (mode in SEARCHES) return "search";
  return TILT_MODES.includes(mode) ? "tilt" : mode;
}

/** @param {string} tab */
function chooseTab(tab) {
  if (tab === tabOf(state.mode)) return;
  if (tab === "tilt") takeTiltApart();
  else chooseMode(tab === "search" && hasPair() ? "graph" : tab);
}

const stepThroughDraft = async () => (await toolsOrToast())?.stepThroughDraft();

/** @param {{ hasMenu: boolean }} props */
export function Toolbar({ hasMenu }) {
  const { mode } = state;
  const tab = tabOf(mode);
  const isJudging = mode === "judge";
  return (
    <div class="toolbar" hidden={mode === "write"}>
      <Segments
        id="modes"
        hidden={!isSolving()}
        label={t(m.pageMode)}
        choices={translated(TABS)}
        value={tab}
        onChange={chooseTab}
      />
      <Button
        id="other-way"
        class="link"
        hidden={isSolving()}
        onClick={() => chooseMode(isJudging ? "mistakes" : "judge")}
      >
        {t(isJudging ? m.placeOnlyOutput : m.placeHaveCode)}
      </Button>
      <Segments
        id="searches"
        hidden={tab !== "search"}
        label={t(m.modeSearch)}
        choices={translated(SEARCHES)}
        value={mode}
        onChange={chooseMode}
      />
      {!isJudging && (
        <div class="actions extras">
          <Button class="plain" hidden={!state.draft.source || state.isOneTilt} onClick={stepThroughDraft}>
            {t(m.stepThroughMine)}
          </Button>
          <Button class="plain" onClick={addScreenToPost}>
            {t(m.postAdd)}
          </Button>
          {hasMenu && <ViewMenu />}
        </div>
      )}
      {tab === "tilt" && <TiltBar />}
    </div>
  );
}
