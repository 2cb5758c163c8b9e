// The page's two columns: the board with its tools, and the text that it comes from.

import * as m from "#messages";
import { Pad } from "../editor/pad.jsx";
import { DrawingTools, useDrawing } from "../editor/tools.jsx";
import { Lesson, Library } from "../examples/library.jsx";
import { Offer, usePastedProgram } from "../judge/offer.jsx";
import { BoardList, Signpost, useCheckedBoards } from "../list/list.jsx";
import { Diagnosis } from "../mistakes/diagnosis.jsx";
import { Gallery } from "../mistakes/gallery.jsx";
import { NoBoard, Player } from "../player/player.jsx";
import { loadTools } from "../scripts.js";
import { state } from "../state.js";
import { TextBox } from "../text/text-box.jsx";
import { t } from "../ui.js";
import { Lazy } from "./lazy.jsx";
import { ProblemSelect } from "./problem-select.jsx";
import { Toolbar } from "./toolbar.jsx";

/** @param {HTMLElement} root */
const loadJudge = async (root) => (await loadTools()).mountJudge(root);

/** @param {HTMLElement} root */
const loadWrite = async (root) => (await loadTools()).mountWrite(root);

export function Workbench() {
  const { mode, board } = state;
  const drawing = useDrawing();
  const checked = useCheckedBoards();
  const program = usePastedProgram();
  // With no board, the offer to judge a program takes the place of the complaint about that.
  const isOnlyProgram = Boolean(program.source) && !board;
  const hasDesk = !["judge", "write", "code"].includes(mode);

  return (
    <main class={hasDesk ? "workbench" : "workbench wide"}>
      <section id="theatre" class="theatre" aria-label={t(m.pageBoard)}>
        <Toolbar hasMenu={hasDesk} />
        <Lazy id="judge" isShown={mode === "judge"} load={loadJudge} />
        <Lazy id="write" isShown={mode === "write"} load={loadWrite} />
        <DrawingTools {...drawing} />
        <Diagnosis />
        <div id="screen" class="screen" hidden={mode === "judge" || mode === "write"} data-heir="text">
          <Pad {...drawing} />
          <Player onLayout={drawing.place} />
          <NoBoard>{isOnlyProgram && <Offer {...program} />}</NoBoard>
        </div>
        <Signpost checked={checked} />
        <Gallery />
      </section>

      <section id="desk" class="desk" aria-label={t(m.pageInput)} hidden={!hasDesk} data-heir="text">
        <TextBox isQuiet={isOnlyProgram} onPaste={program.notice} />
        {program.source && board && <Offer {...program} />}
        <ProblemSelect id="problem" />
        <BoardList checked={isOnlyProgram ? undefined : checked} />
        <Lesson />
        <Library />
      </section>
    </main>
  );
}
