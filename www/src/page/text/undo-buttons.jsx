// The buttons and the keys for the page's one undo history.

import * as m from "#messages";
import { PATHS } from "../../shared/icons.js";
import { redo, undo, wayBack } from "../actions.js";
import { Button } from "../controls.jsx";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";

/** @param {{ label: string, isEnabled: boolean, onClick: () => void }} props Unlike `disabled`, ARIA leaves it its focus. */
export const Arrow = ({ label, isEnabled, onClick }) => (
  <Button title={label} aria-label={label} aria-disabled={!isEnabled} onClick={onClick}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS.undo} />
    </svg>
  </Button>
);

/** @param {{ undoLabel: string, redoLabel: string, hidden?: boolean }} props */
export const UndoButtons = ({ undoLabel, redoLabel, hidden }) => (
  <div class="actions undo" hidden={hidden}>
    <Arrow label={undoLabel} isEnabled={state.undoHistory.undos.length > 0} onClick={undo} />
    <Arrow label={redoLabel} isEnabled={state.undoHistory.redos.length > 0} onClick={redo} />
  </div>
);

/**
 * The browser's own history of the text box knows nothing of what the page has written there.
 * @param {KeyboardEvent} event
 */
export function undoAtShortcut(event) {
  const [target] = event.composedPath();
  // The board's text is out of sight there, and the editor has its own history.
  if (state.mode === "judge" || state.mode === "write") return;
  const withOwnUndo =
    "textarea:not(#text), input:not([type=range], [type=checkbox], [data-applied]), dialog *";
  if (target instanceof Element && target.matches(withOwnUndo)) return;
  // A Korean keyboard gives no Latin letter, and a German one has Y and Z in each other's places.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (event.altKey || !(event.ctrlKey || event.metaKey) || !["Y", "Z"].includes(letter)) return;
  event.preventDefault();
  if (letter === "Y" || event.shiftKey) return redo();
  const { board } = state;
  const action = wayBack(m.redo);
  undo();
  // Someone who is taking back tilts may not be looking at the text.
  if (state.mode === "play" && state.board !== board) toast(t(m.pageUndone), action);
}

/** @param {InputEvent} event The same, for Undo in a menu or a shake of the phone. */
export function undoAtInput(event) {
  if (!event.inputType.startsWith("history")) return;
  event.preventDefault();
  // Undo in another field runs on into this one, once that field has none left.
  if (document.activeElement !== event.target) return;
  if (event.inputType === "historyUndo") undo();
  else redo();
}
