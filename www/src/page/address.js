// The address bar and the browser's history.
//
// The address holds what is worth sharing. The history entry also holds the text as typed, so a
// reload loses nothing even where storage is blocked.

import { mistakes } from "#bindings";
import { readParameters } from "../parameters.js";
import { PROBLEMS } from "../solver.js";
import { judgeInput, read } from "./boards.js";
import { modes } from "./player.js";
import { PRESETS } from "./presets.js";
import { state, update, watch } from "./state.js";
import { toast, tr } from "./ui.js";

const DEFAULTS = {
  board: "",
  problem: "13460",
  mode: "watch",
  moves: "",
  step: "0",
  strategy: "",
  mistake: "",
  order: "",
};
const NAMES = /** @type {(keyof typeof DEFAULTS)[]} */ (Object.keys(DEFAULTS));

/** Safari throws at the hundredth write in half a minute. */
const WRITES = { most: 70, inMs: 30000, thenEveryMs: 1200 };

/** What differs from the defaults, by parameter name. */
export function parameters() {
  return Object.fromEntries(
    NAMES.filter((name) => `${state[name]}` !== DEFAULTS[name]).map((name) => [name, `${state[name]}`]),
  );
}

export const shareLink = () =>
  new URL(`${location.pathname}#${new URLSearchParams(parameters())}`, location.href).href;

export function loadAddress() {
  const given = readParameters();
  /** @type {(name: "problem" | "mode", choices: unknown[]) => string} */
  const choice = (name, choices) => {
    const value = given.get(name) || DEFAULTS[name];
    if (choices.map(String).includes(value)) return value;
    toast(tr(`Ignored ${name}=${value} in the link.`, `링크의 ${name}=${value} 값은 무시했습니다.`));
    return DEFAULTS[name];
  };
  const exposing = mistakes("en").find(({ id }) => id === given.get("mistake"))?.board;
  const board = given.get("board") || exposing || PRESETS[0].board;
  state.board ||= PRESETS[0].board;
  const fromLink = read(board.replace(/\r\n?/g, "\n"), 0);
  // A code is for links. People would sooner see the board as the judge gives it.
  const rows = /^me\d-\S+$/.test(board) && fromLink.entries?.[0].board?.rows;
  const saved = history.state?.board === board ? history.state : undefined;
  const text = saved?.text ?? (rows ? judgeInput(rows) : fromLink.text);
  update(
    {
      board: fromLink.board ?? state.board,
      ...read(text, saved?.index ?? 0),
      problem: choice("problem", [...PROBLEMS]),
      mode: given.get("mistake") ? "mistakes" : choice("mode", ["tilt", ...modes().map(([mode]) => mode)]),
      moves: given.get("moves") ?? "",
      step: Math.max(Math.floor(Number(given.get("step"))) || 0, 0),
      strategy: given.get("strategy") ?? "",
      mistake: given.get("mistake") ?? "",
      order: given.get("order") ?? "",
    },
    "history",
  );
}

export function startAddress() {
  /** @type {import("./state.js").Cause} */
  let lastCause = "history";
  /** @type {number[]} */
  let recent = [];
  let timer = 0;
  let needsNewEntry = false;

  function write() {
    const { board, text, index, lang, theme } = state;
    timer = 0;
    recent.push(performance.now());
    try {
      history[needsNewEntry ? "pushState" : "replaceState"](
        { board, text, index, lang, theme },
        "",
        shareLink(),
      );
      needsNewEntry = false;
    } catch {
      // A sandboxed frame may forbid it. The page works all the same.
    }
  }

  watch([...NAMES, "text", "index", "lang", "theme"], (cause) => {
    // A run of keystrokes or brush strokes is one step for the Back button.
    const startsRun = (cause === "typing" || cause === "drawing") && cause !== lastCause;
    lastCause = cause;
    if (cause === "history") return;
    needsNewEntry ||= cause === "choice" || startsRun;
    recent = recent.filter((time) => performance.now() - time < WRITES.inMs);
    if (recent.length < WRITES.most) write();
    else timer ||= window.setTimeout(write, WRITES.thenEveryMs);
  });
  addEventListener("beforeunload", () => timer && write());
  addEventListener("popstate", () => {
    clearTimeout(timer);
    [timer, needsNewEntry] = [0, false];
    loadAddress();
  });
}
