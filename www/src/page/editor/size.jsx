// The fields for the board's rows and columns.

import { useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { cropsAnything, hasRoom, resize } from "../../shared/edits.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";
import { apply, chosenRows } from "./board.js";

const SIDES = { min: 3, max: 128 };

export function SizeFields() {
  /** A run of resizes works from the board that it began with, so that growing gives back what shrinking took. */
  const run = useRef({ original: [""], result: "" });
  const rows = chosenRows();
  const height = rows?.length;
  const width = rows?.[0].length;

  /** @type {(height?: number, width?: number) => void} */
  function change(height, width) {
    if (!rows) return;
    const original = run.current.result === state.board ? run.current.original : rows;
    if (!height || !width) return toast(t(m.drawSides, SIDES));
    if (!hasRoom(original, height, width)) return toast(t(m.drawNoRoom, { rows: height, cols: width }));
    if (!apply(resize(original, height, width), {})) return;
    run.current = { original, result: state.board };
    toast(cropsAnything(original, height, width) ? t(m.drawCropped) : "");
  }
  return (
    <>
      <SideField label={t(m.drawRows)} side={height} onChange={(side) => change(side, width)} />
      <SideField label={t(m.drawColumns)} side={width} onChange={(side) => change(height, side)} />
    </>
  );
}

/** @param {{ label: string, side?: number, onChange: (side?: number) => void }} props It gives no side for one that isn't allowed. */
function SideField({ label, side, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  /** @param {HTMLInputElement} input */
  function settle(input) {
    const wanted = input.validity.valid ? input.valueAsNumber : undefined;
    setTyped(undefined);
    onChange(wanted);
  }
  return (
    <label>
      <span>{label}</span>{" "}
      <input
        type="number"
        {...SIDES}
        value={typed ?? `${side ?? ""}`}
        readOnly={!side}
        // With nothing typed since, Ctrl+Z here undoes the edit of the board.
        data-applied={typed === undefined ? "" : undefined}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => settle(event.currentTarget)}
      />
    </label>
  );
}
