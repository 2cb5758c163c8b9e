// The tools for drawing marks on a figure's picture.

import { useState } from "preact/hooks";
import * as m from "#messages";
import { sizeOfCode } from "../../engine/text.js";
import { Button, Segments, Select } from "../controls.jsx";
import { t, translated } from "../ui.js";
import { MarkPad } from "./mark-pad.jsx";

/** @import { ImageInfo, Mark } from "../../engine/types.js" */
/** @import { Cell } from "./mark-pad.jsx" */

const TOOLS = {
  ring: m.marksRing,
  arrow: m.marksArrow,
  label: m.marksLabel,
  shade: m.marksShade,
  red: m.marksRed,
  blue: m.marksBlue,
};

/** @type {(mark: Mark) => { name: string, cells: Cell[] }} */
function partsOf(mark) {
  if ("ring" in mark) return { name: t(TOOLS.ring), cells: [mark.ring] };
  if ("arrow" in mark) return { name: t(TOOLS.arrow), cells: mark.arrow };
  if ("label" in mark) return { name: `“${mark.text}”`, cells: [mark.label] };
  if ("ghost" in mark) return { name: t(TOOLS[mark.color]), cells: [mark.ghost] };
  const cells = Array.isArray(mark.shade[0]) ? mark.shade : [mark.shade];
  return { name: t(TOOLS.shade), cells: /** @type {Cell[]} */ (cells) };
}

/** @param {Mark} mark */
function describe(mark) {
  const { name, cells } = partsOf(mark);
  const places = cells.slice(0, 2).map((cell) => `(${cell.join(", ")})`);
  const what = `${name} ${places.join("arrow" in mark ? " → " : " ")}${cells.length > 2 ? " …" : ""}`;
  return mark.step === undefined ? what : `${what} · ${t(m.marksStep, { step: mark.step })}`;
}

/** @type {(marks: Mark[], drawn: Mark) => Mark[]} Drawing a mark again takes it away. */
function toggled(marks, drawn) {
  const others = marks.filter((mark) => describe(mark) !== describe(drawn));
  return others.length < marks.length ? others : [...marks, drawn];
}

/** @type {(marks: Mark[], cell: Cell, when: { step?: number }) => Mark[]} A step's shaded cells are one mark. */
function withShade(marks, cell, when) {
  const old = marks.find((mark) => "shade" in mark && mark.step === when.step);
  const cells = old ? partsOf(old).cells : [];
  const others = cells.filter((other) => `${other}` !== `${cell}`);
  const shade = others.length < cells.length ? others : [...cells, cell];
  return [...marks.filter((mark) => mark !== old), ...(shade.length > 0 ? [{ shade, ...when }] : [])];
}

/** @param {{ board: string, info?: ImageInfo, marks: Mark[], onChange: (marks: Mark[]) => void, children: import("preact").ComponentChildren }} props */
export function Marks({ board, info, marks, onChange, children }) {
  const [tool, setTool] = useState("ring");
  const [text, setText] = useState("");
  const [chosenScope, setScope] = useState(/** @type {string | undefined} */ (undefined));
  const [tail, setTail] = useState(
    /** @type {Cell | undefined} The first of an arrow's two clicks. */ (undefined),
  );
  const { boards = [], steps = [] } = info ?? {};
  const isSheet = new Set(boards.map(({ step }) => step)).size > 1;
  /** @type {import("../controls.jsx").Choices} */
  const scopes = [["", t(m.marksAllSteps)]];
  if (isSheet) scopes.push(["here", t(m.marksHere)]);
  for (const step of steps) scopes.push([`${step}`, t(m.marksStep, { step })]);
  const scope = scopes.find(([value]) => value === chosenScope)?.[0] ?? (isSheet ? "here" : "");

  /** @type {(box: ImageInfo["boards"][0]) => { step?: number }} */
  function when(box) {
    const step = scope === "here" ? box.step : scope || null;
    return step === null ? {} : { step: Number(step) };
  }
  /** @type {(cell: Cell, when: { step?: number }) => void} */
  function pick(cell, when) {
    const add = (/** @type {Mark} */ mark) => onChange(toggled(marks, { ...mark, ...when }));
    if (tool === "ring") add({ ring: cell });
    if (tool === "red" || tool === "blue") add({ ghost: cell, color: tool });
    if (tool === "label" && text.trim()) add({ label: cell, text: text.trim() });
    if (tool === "shade") onChange(withShade(marks, cell, when));
    if (tool === "arrow" && tail && `${tail}` !== `${cell}`) add({ arrow: [tail, cell] });
    setTail(tool === "arrow" && !tail ? cell : undefined);
  }

  const hint =
    { arrow: m.marksArrowHint, label: text.trim() ? undefined : m.marksNeedsText }[tool] ?? m.marksHint;
  return (
    <>
      <div class="preview" data-tool={tool}>
        {children}
        {boards.map((box) => (
          <MarkPad
            box={box}
            size={sizeOfCode(board)}
            held={tail}
            onPick={(cell) => pick(cell, when(box))}
            onDrag={(from, to) => onChange(toggled(marks, { arrow: [from, to], ...when(box) }))}
            onErase={(cell) => onChange(marks.filter((mark) => `${partsOf(mark).cells[0]}` !== `${cell}`))}
          />
        ))}
      </div>
      <div class="actions mark-tools">
        <Segments label={t(m.marksTools)} choices={translated(TOOLS)} value={tool} onChange={setTool} />
        {tool === "label" && (
          <input
            aria-label={t(m.marksText)}
            placeholder={t(m.marksText)}
            maxLength={40}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
        <Select label={t(m.marksScope)} choices={scopes} value={scope} onChange={setScope} />
      </div>
      <p class="small" aria-live="polite">
        {t(hint)}
      </p>
      <div class="chips">
        {marks.map((mark) => (
          <Button
            aria-label={t(m.marksRemove, { mark: describe(mark) })}
            onClick={() => onChange(marks.filter((other) => other !== mark))}
          >
            {describe(mark)} ✕
          </Button>
        ))}
      </div>
    </>
  );
}
