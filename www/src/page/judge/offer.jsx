// An offer to judge code that lands in the board's box.

import { useMemo, useRef } from "preact/hooks";
import * as m from "#messages";
import { undo } from "../actions.js";
import { Button } from "../controls.jsx";
import { useChange } from "../render.js";
import { toolsOrToast } from "../scripts.js";
import { state } from "../state.js";
import { t } from "../ui.js";
import { detectLanguage } from "./detect.js";

/** One sign of a language may be a post that quotes a line. */
const isProgram = (/** @type {string} */ text) => Boolean(detectLanguage(text, 2));

/** The program in the box, if there is one. `notice` takes each paste, since the rest of the text may be an earlier board. */
export function usePastedProgram() {
  const { text } = state.doc;
  const last = useRef({ pasted: "", before: "" });
  const { pasted, before } = last.current;
  const source = useMemo(
    () => [pasted, text].find((part) => isProgram(part) && text.includes(part)),
    [pasted, text],
  );
  /** @param {string} pasted */
  function notice(pasted) {
    last.current = { pasted, before: state.doc.text };
  }
  const isLastEdit = source === pasted && state.undoHistory.undos.at(-1)?.text === before;
  return { source, isLastEdit, notice };
}

/** @param {ReturnType<typeof usePastedProgram>} props */
export function Offer({ source = "", isLastEdit }) {
  const { doc, trigger } = state;
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  useChange(
    [doc],
    () =>
      trigger === "paste" && requestAnimationFrame(() => root.current?.scrollIntoView({ block: "nearest" })),
  );

  async function accept() {
    const tools = await toolsOrToast();
    if (!tools) return;
    // The paste went to the wrong box, so the board that it spoilt comes back.
    if (isLastEdit && state.doc === doc) undo();
    tools.judgeAtOnce(source);
  }
  return (
    <div class="offer" ref={root}>
      <p>{t(m.judgeLooksLikeCode)}</p>
      <Button class="primary" onClick={accept}>
        {t(m.judgeThisCode)}
      </Button>
    </div>
  );
}
