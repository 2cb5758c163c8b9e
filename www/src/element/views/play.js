// mode="play": the reader tilts the board.

import * as m from "#messages";
import { limitOf } from "../../engine/problems.js";
import { readMoves } from "../../engine/text.js";
import { DIRECTIONS } from "../../i18n/names.js";
import { h, setText } from "../../shared/dom.js";
import { iconButton } from "../../shared/icons.js";
import { gameArea } from "../game-area.js";
import { answerButton, describeMoves, headline, solveInView } from "../headline.js";
import { hints } from "../hints.js";
import { hidesAnswer } from "../settings.js";
import { followDrags } from "../swipe.js";
import { lessons } from "../view.js";

/** @import { Direction } from "../../engine/types.js" */

/** Physical keys, so that WASD works with a Korean keyboard too. */
const KEYS = /** @type {const} */ ([
  ["L", "ArrowLeft", "KeyA"],
  ["U", "ArrowUp", "KeyW"],
  ["D", "ArrowDown", "KeyS"],
  ["R", "ArrowRight", "KeyD"],
]);

/** @type {WeakMap<Element, { board: string, games: { before: string, after: string }[] }>} They outlast a change of language or mode. */
const replacedGames = new WeakMap();

/** @type {import("../view.js").View} */
export const playView = { show, isGame: true };

/** @param {import("../context.js").Context} context */
function show(context) {
  const { clock, keys, lang, t } = context;
  const limit = limitOf(context.problem);
  // Arrows are a solution's, so a game has them only if it asks.
  const options = { route: "none", ...context.options };
  const head = headline(context);
  head.root.classList.add("game");
  const { parts, stage, sentence, load, narrate } = gameArea(context, {
    intro: t(context.host.getAttribute("controls") === "none" ? m.playIntroBare : m.playIntro),
  });
  const ahead = hints(context, stage, sentence, () => Number(best) <= limit);
  const input = h("input", {
    value: context.attribute("sequence"),
    placeholder: t(m.playSequence),
    "aria-label": t(m.playSequence),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  /** @type {number | undefined} */
  let best;
  let isSolving = true;
  /** The moves in the box. Once they have been played they get a verdict, even if they don't finish. */
  let typed = "";
  /** Why they can't be read, if they can't. */
  let inputError = "";
  /** Whether the last thing that the reader did was to run them all the same. */
  let isRefused = false;
  const known = replacedGames.get(context.host);
  const replaced = known?.board === context.board ? known.games : [];
  replacedGames.set(context.host, { board: context.board, games: replaced });

  const movesUpTo = (step = Infinity) =>
    clock.beats
      .slice(0, step)
      .map((beat) => beat.move)
      .join("");

  /** @type {(moves: string, time: number) => void} */
  function setMoves(moves, time) {
    isRefused = false;
    ahead.forget();
    load(context.engine.drawMoves(context.board, { ...options, moves }), time);
  }

  /** @param {Direction} direction */
  function tilt(direction) {
    const step = clock.current;
    if (clock.isOverAt(step)) return;
    replaceMoves(movesUpTo(step) + direction, step);
    clock.replay(step + 1);
  }

  /** @type {typeof setMoves} The same, in a way that Undo takes back whole if any move is lost. */
  function replaceMoves(moves, time) {
    const before = movesUpTo();
    setMoves(moves, time);
    if (!moves.startsWith(before)) replaced.push({ before, after: movesUpTo() });
    report();
  }

  const wasReplaced = () => replaced.at(-1)?.after === movesUpTo();
  const undo = () =>
    setMoves(
      (wasReplaced() && replaced.pop()?.before) || movesUpTo(Math.max(clock.current - 1, 0)),
      Infinity,
    );

  function restart() {
    replaceMoves("", 0);
    if (wasReplaced()) setText(sentence, t(m.playRestarted));
  }

  function readInput() {
    [typed, inputError] = ["", ""];
    try {
      typed = readMoves(input.value, lang);
    } catch (error) {
      inputError = /** @type {Error} */ (error).message;
    }
  }

  function run() {
    if (typed) {
      replaceMoves(typed, 0);
      return clock.play();
    }
    isRefused = Boolean(inputError);
    if (isRefused) clock.seek(clock.current);
    setText(sentence, inputError || t(m.playNothingTyped));
    report();
  }

  function report() {
    // With no move to take back, Ctrl+Z is the host page's.
    if (clock.current > 0 || wasReplaced()) keys.Undo = undo;
    else delete keys.Undo;
    input.ariaInvalid = `${isRefused}`;
    stage.canvas.classList.toggle("swipes", !clock.isOverAt(clock.current));
    if (isRefused) setText(sentence, inputError);
    if (isSolving) return;
    ahead.look();
    const [played, count] = [movesUpTo(), clock.current];
    const isTyped = played && (clock.isOverAt(clock.length) ? typed.startsWith(played) : typed === played);
    if (isRefused) head.say([t(m.playRefused), "bad"]);
    else if (clock.step === clock.length && (isTyped || clock.isOverAt(count)))
      head.say(describeMoves(isTyped ? typed.length : 0, best, context));
    else if (!best || hidesAnswer(context.host)) head.say([t(m.playCount, { count })]);
    else
      head.say([
        best > limit
          ? t(m.playCountOverLimit, { count, best, limit })
          : t(m.playCountOfBest, { count, best }),
      ]);
  }

  input.addEventListener("input", () => {
    readInput();
    isRefused = false;
    narrate();
    report();
    context.announce();
  });
  // No <form>: a sandboxed frame would refuse to submit it. Enter also ends a Hangul syllable, and then comes again.
  input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && run());

  Object.assign(keys, { KeyZ: undo, Backspace: undo, KeyR: restart, KeyH: ahead.hint });
  const arrows = KEYS.map(([direction, arrow, letter]) => {
    // A key that is held down has nothing more to roll.
    keys[arrow] = keys[letter] = (event) => event.repeat || tilt(direction);
    const button = iconButton(direction, t(DIRECTIONS[direction]), () => tilt(direction));
    button.classList.add("main");
    return button;
  });
  const hand = { tilt, pull: stage.pull.bind(stage) };
  followDrags(stage.canvas, hand);
  // A game stands at its last move unless a step says otherwise.
  context.changes = () => ({
    moves: movesUpTo(),
    step: clock.current < clock.length ? `${clock.current}` : "",
    sequence: input.value,
  });

  head.beside.append(ahead.sign);
  head.tools.prepend(answerButton(context));
  const tools = [
    iconButton("undo", t(m.undo), undo),
    iconButton("restart", t(m.playRestart), restart),
    h("button", { type: "button", onclick: ahead.hint, hidden: !context.board.includes("O") }, t(m.playHint)),
    lessons.deviceButton?.(context, hand, sentence) ?? "",
  ];
  const entry = h(
    "span",
    { class: "entry" },
    input,
    h("button", { type: "button", onclick: run }, t(m.playRun)),
  );
  context.show(head.root, ...parts, h("div", { class: "controls" }, ...arrows, ...tools, entry));
  setMoves(context.moves, Infinity);
  readInput();
  isRefused = Boolean(inputError);
  clock.watchers.push(report);

  const onSolved = (/** @type {import("../../engine/solver.js").Solved | undefined} */ solved) => {
    [best, isSolving] = [solved?.solution.moves?.length, false];
    if (!context.signal.aborted) report();
  };
  const quick = context.solveQuickly();
  if (quick) return onSolved(quick);
  // The game goes on during a long search, so the view is ready without it.
  return new Promise((resolve, reject) => {
    solveInView(context, head, () => resolve(undefined))
      .then(onSolved)
      .then(resolve, reject);
  });
}
