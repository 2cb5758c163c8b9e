// The Draw mode: its tools, and the pad that lies over the board.

import { h } from "../../dom.js";
import { currentRows } from "../boards.js";
import { player } from "../player.js";
import { state, watch } from "../state.js";
import { button, find, refill, segments, toast, tr } from "../ui.js";
import { resize } from "./edits.js";
import { apply, beginStroke, redo, redos, undo, undos } from "./history.js";
import { Pad } from "./pad.js";

const SIDES = { min: 3, max: 128 };

export function startEditor() {
  const screen = find("div", "screen");
  const tools = find("div", "tools");
  const pad = new Pad();
  const follower = new ResizeObserver(coverCanvas);
  screen.append(pad.root);

  // Edits are to the starting position, so while the picture is past it a press only rewinds.
  const rewind = (/** @type {Event} */ event) => {
    if (event.target !== pad.root) return;
    if (player.step > 0 && event.type === "pointerdown") event.stopPropagation();
    player.seek(0);
  };
  for (const type of ["pointerdown", "focusin"]) screen.addEventListener(type, rewind, { capture: true });

  function coverCanvas() {
    const board = player.shadowRoot?.querySelector("canvas")?.getBoundingClientRect();
    if (!board) return;
    const { left, top } = screen.getBoundingClientRect();
    const box = { left: board.left - left, top: board.top - top, width: board.width, height: board.height };
    for (const [side, pixels] of Object.entries(box)) pad.root.style.setProperty(side, `${pixels}px`);
  }

  /** @param {() => void} action */
  const thenReset = (action) => () => {
    action();
    pad.reset();
  };

  /**
   * @param {string} label
   * @param {0 | 1} axis
   */
  function sizeField(label, axis) {
    const rows = currentRows();
    const size = [rows.length, rows[0].length];
    const onchange = () => {
      const wanted = size.with(axis, input.valueAsNumber);
      const isInRange = input.validity.valid && input.value !== "";
      if (!isInRange)
        toast(
          tr(
            `A side is ${SIDES.min} to ${SIDES.max} cells.`,
            `한 변은 ${SIDES.min}칸부터 ${SIDES.max}칸까지입니다.`,
          ),
        );
      beginStroke();
      if (!isInRange || !apply(resize(currentRows(), wanted[0], wanted[1]))) input.value = `${size[axis]}`;
    };
    // The change rebuilds this field, which mustn't happen in the middle of its losing the focus.
    const input = h("input", {
      type: "number",
      ...SIDES,
      value: size[axis],
      onchange: () => setTimeout(thenReset(onchange)),
    });
    return h("label", {}, `${label} `, input);
  }

  function showTools() {
    /** @type {[string, string][]} */
    const choices = [
      ["", tr("Move", "옮기기")],
      ["#", tr("Wall", "벽")],
      ["R", tr("Red", "빨강")],
      ["B", tr("Blue", "파랑")],
      ["O", tr("Hole", "구멍")],
      [".", tr("Erase", "지우개")],
    ];
    const choose = (/** @type {string} */ tool) => {
      pad.tool = tool;
      pad.root.classList.toggle("painting", tool === "#" || tool === ".");
      showTools();
    };
    const help = tr(
      "Drag to paint walls or to move a piece. Keys: arrows, Space to toggle or carry, R, B, O, Delete.",
      "끌어서 벽을 칠하거나 구슬과 구멍을 옮기세요. 키보드: 방향키, Space(벽·옮기기), R, B, O, Delete.",
    );
    refill(tools, [
      h(
        "div",
        { class: "segments", role: "group", "aria-label": tr("Tool", "도구") },
        ...segments(choices, pad.tool, choose),
      ),
      h("div", { class: "actions" }, sizeField(tr("Rows", "행"), 0), sizeField(tr("Columns", "열"), 1)),
      h(
        "div",
        { class: "actions" },
        button(tr("Undo", "되돌리기"), thenReset(undo), { disabled: undos.length === 0 }),
        button(tr("Redo", "다시 실행"), thenReset(redo), { disabled: redos.length === 0 }),
      ),
      h("p", { id: "draw-help" }, help),
    ]);
    pad.root.setAttribute("aria-label", tr("Board editor", "보드 편집기"));
  }

  watch(["mode", "text", "board", "lang", "problem"], async (cause) => {
    tools.hidden = pad.root.hidden = state.mode !== "draw";
    follower.disconnect();
    if (tools.hidden) return;
    showTools();
    if (cause !== "drawing") pad.reset();
    // The canvas is there well before a long search ends, so this doesn't wait for `ready`.
    await new Promise(requestAnimationFrame);
    for (const part of player.shadowRoot?.querySelectorAll(".stage, canvas") ?? []) follower.observe(part);
  });

  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input");
    if (
      tools.hidden ||
      isTyping ||
      !(event.ctrlKey || event.metaKey) ||
      !["KeyZ", "KeyY"].includes(event.code)
    )
      return;
    event.preventDefault();
    thenReset(event.code === "KeyY" || event.shiftKey ? redo : undo)();
  });
}
