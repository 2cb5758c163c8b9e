// The common mistakes, grouped by the part of a program that they are in. Each has a board that exposes it.

import { useMemo } from "preact/hooks";
import * as m from "#messages";
import { mistakes } from "../../engine/catalogue.js";
import { openExample } from "../actions.js";
import { Button } from "../controls.jsx";
import { revealPlayer } from "../player/element.js";
import { useStore } from "../render.js";
import { t, translated } from "../ui.js";
import { SampleCode } from "./sample-code.jsx";

const GROUPS = {
  tilt: m.mistakesOfTilt,
  ending: m.mistakesOfEnding,
  limit: m.mistakesOfLimit,
  search: m.mistakesOfSearch,
};

/** @param {import("../../engine/types.js").Mistake} mistake */
function open({ id, board }) {
  openExample(board, { mode: "mistakes", view: { mistake: id } });
  revealPlayer();
}

export function Gallery() {
  const { mode, problem, lang, work, draft } = useStore();
  const all = useMemo(() => mistakes(problem, lang), [problem, lang]);
  const shown = mode === "mistakes" && work.view.mistake;
  return (
    <>
      <div id="sample">{shown && <SampleCode mistake={shown} language={draft.language} />}</div>
      <details id="gallery" hidden={mode !== "mistakes"}>
        <summary id="gallery-title">{t(m.mistakesGallery)}</summary>
        <div id="mistakes">
          {translated(GROUPS).map(([group, title]) => (
            <div key={group}>
              <h2>{title}</h2>
              {all
                .filter((mistake) => mistake.group === group && mistake.applies)
                .map((mistake) => (
                  <Button key={mistake.id} aria-pressed={mistake.id === shown} onClick={() => open(mistake)}>
                    {mistake.title}
                  </Button>
                ))}
            </div>
          ))}
        </div>
      </details>
    </>
  );
}
