// The choice of mode.

import * as m from "#messages";
import { chooseMode, isSolving, ownMode } from "../actions.js";
import { Button, Segments } from "../controls.jsx";
import { addScreenToPost } from "../embed/index.js";
import { openPost, postLabel } from "../post/buttons.js";
import { state } from "../state.js";
import { t, translated } from "../ui.js";
import { ViewMenu } from "./view-menu.jsx";

const MODES = { watch: m.modeWatch, play: m.modePlay, draw: m.modeDraw, search: m.modeSearch };
const SEARCHES = { graph: m.graphTitle, search: m.searchTitle };

/** @param {string} tab */
function chooseTab(tab) {
  const marbles = state.board.replace(/[^RB]/g, "");
  // The graph is for boards with one red and one blue.
  const hasGraph = marbles === "RB" || marbles === "BR";
  chooseMode(tab === "search" && hasGraph ? "graph" : tab);
}

/** @param {{ hasMenu: boolean }} props */
export function Toolbar({ hasMenu }) {
  const tab = ownMode() in SEARCHES ? "search" : ownMode();
  const isJudging = state.mode === "judge";
  return (
    <div class="toolbar">
      <Segments
        id="modes"
        hidden={!isSolving()}
        label={t(m.pageMode)}
        choices={translated(MODES)}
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
        value={ownMode()}
        onChange={chooseMode}
      />
      <div id="collecting" class="actions" hidden={state.writing.post.figures.length === 0 || isJudging}>
        <Button onClick={addScreenToPost}>{t(m.postAdd)}</Button>
        <Button onClick={openPost}>{postLabel()}</Button>
      </div>
      {hasMenu && <ViewMenu />}
    </div>
  );
}
