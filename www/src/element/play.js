// mode="play": the reader tilts the board.

import { h, setText } from "../dom.js";
import { solveInSlices } from "../solver.js";
import { headline, judgeMoves, solveInView } from "./headline.js";
import { iconButton } from "./icons.js";
import { scene } from "./scene.js";
import { readMoves } from "./settings.js";
import { listenForSwipes } from "./swipe.js";

/** @import { Direction } from "../types" */

/** Physical keys, so that WASD works with a Korean keyboard too. */
const KEYS = /** @type {const} */ ([
  ["L", "ArrowLeft", "KeyA"],
  ["U", "ArrowUp", "KeyW"],
  ["D", "ArrowDown", "KeyS"],
  ["R", "ArrowRight", "KeyD"],
]);

/** @type {import("./element.js").View} */
export async function playView(context) {
  const { clock, keys, t } = context;
  const head = headline(context);
  const { parts, canvas, sentence, load, rows } = scene(context, { intro: t.playIntro, withRoute: false });
  const deadEnd = h("span", { class: "quiet", role: "status" });
  /** @type {number | undefined} */
  let best;
  /** The length of a typed sequence, which gets a verdict even if it doesn't finish. */
  let typed = 0;
  /** @type {{ step: number, cancel: AbortController, result: Promise<string | null | void> } | undefined} */
  let outlook;

  const movesUpTo = (/** @type {number} */ step) =>
    clock.beats
      .slice(0, step)
      .map((beat) => beat.move)
      .join("");
  const isOver = () => ["won", "lost"].includes(clock.beats[clock.current - 1]?.outcome ?? "");

  /**
   * @param {string} moves
   * @param {number} time
   */
  function setMoves(moves, time, typedLength = 0) {
    typed = typedLength;
    outlook?.cancel.abort();
    outlook = undefined;
    load(moves, time);
  }

  /** @param {Direction} direction */
  function tilt(direction) {
    if (isOver()) return;
    const step = clock.current;
    setMoves(movesUpTo(step) + direction, step);
    clock.replay(step + 1);
  }

  const undo = () => setMoves(movesUpTo(Math.max(clock.current - 1, 0)), Infinity);
  const restart = () => setMoves("", 0);

  async function hint() {
    const asked = outlook;
    const moves = await asked?.result;
    if (asked !== outlook) return;
    const advice = moves && t.advice(t.directions[/** @type {Direction} */ (moves[0])], moves.length);
    if (moves || clock.beats[clock.current - 1]?.outcome !== "won") setText(sentence, advice || t.noHint);
  }

  /** Searches on from the current position, for the hint and for the sign of a dead end. */
  function lookAhead() {
    outlook?.cancel.abort();
    setText(deadEnd, "");
    const cancel = new AbortController();
    const search = async () => {
      const position = rows(clock.current);
      const text = [`${position.length} ${position[0].length}`, ...position].join("\n");
      const { solution } = await solveInSlices(text, { signal: cancel.signal });
      if (solution.status === "unsolvable" && !cancel.signal.aborted) setText(deadEnd, t.deadEnd);
      return solution.moves;
    };
    outlook = {
      step: clock.current,
      cancel,
      result: isOver() ? Promise.resolve() : search().catch(() => {}),
    };
  }

  function report() {
    const hasVerdict = clock.step === clock.length && (typed > 0 || isOver());
    head.say(hasVerdict ? judgeMoves(clock.beats, typed, best, t) : [t.count(clock.current, best)]);
    canvas.classList.toggle("swipes", !isOver());
    if (outlook?.step !== clock.current) lookAhead();
  }

  const input = h("input", {
    placeholder: t.sequence,
    "aria-label": t.sequence,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  function run() {
    try {
      const moves = readMoves(input.value, t);
      setMoves(moves, 0, moves.length);
      clock.play();
    } catch (error) {
      setText(sentence, /** @type {Error} */ (error).message);
    }
  }
  // No <form>: a sandboxed frame would refuse to submit it.
  input.addEventListener("keydown", (event) => event.key === "Enter" && run());

  Object.assign(keys, { KeyZ: undo, Backspace: undo, KeyR: restart, KeyH: hint });
  const arrows = KEYS.map(([direction, arrow, letter]) => {
    keys[arrow] = keys[letter] = () => tilt(direction);
    const button = iconButton(direction, t.directions[direction], keys[arrow]);
    button.classList.add("main");
    return button;
  });
  listenForSwipes(canvas, tilt);
  context.signal.addEventListener("abort", () => outlook?.cancel.abort());

  head.beside.append(deadEnd);
  const tools = [
    iconButton("undo", t.undo, undo),
    iconButton("restart", t.restart, restart),
    h("button", { type: "button", onclick: hint }, t.hint),
  ];
  const entry = h("span", { class: "entry" }, input, h("button", { type: "button", onclick: run }, t.run));
  context.show(head.root, ...parts, h("div", { class: "controls" }, ...arrows, ...tools, entry));
  setMoves(context.moves, Infinity);

  best = (await solveInView(context, head))?.solution.moves?.length;
  if (context.signal.aborted) return;
  clock.watchers.push(report);
  report();
}
