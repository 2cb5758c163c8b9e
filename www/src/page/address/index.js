// The address bar and the browser's history.
//
// The address holds what is worth sharing. The history entry holds the rest, so a reload loses
// nothing even where storage is blocked.

import { keepUndoHistory } from "../actions.js";
import { shareLink } from "../attributes.js";
import { state, subscribe } from "../state.js";
import { readAddress } from "./read.js";
import { keepForReturn } from "./return.js";

/** Safari throws at the hundredth write in half a minute. */
const WRITES = { most: 70, inMs: 30000, thenEveryMs: 1200 };

/** @param {number} id */
function entry(id) {
  const { doc, index, lang, theme, isExample, corrections, outputs, work, shelf, difficulty, isOneTilt } =
    state;
  const url = shareLink();
  const board = new URLSearchParams(new URL(url).hash.slice(1)).get("board") ?? "";
  /** @type {import("./read.js").Saved} */
  const saved = {
    id,
    board,
    text: doc.text,
    index,
    lang,
    theme,
    isExample,
    corrections,
    outputs,
    work,
    shelf,
    difficulty,
    isOneTilt,
    ownProblem: state.ownProblem,
    leftSolving: state.leftSolving,
  };
  return { saved, url };
}

export function startAddress() {
  /** @type {import("../state.js").Trigger} */
  let lastTrigger = "history";
  /** @type {number[]} */
  let recent = [];
  let timer = 0;
  /** @type {ReturnType<typeof entry> | undefined} A write that is being held back. */
  let pending;

  /** @type {Map<number | undefined, ReturnType<typeof entry>>} Writes to entries that Back or Forward left too soon. */
  const owed = new Map();

  /** @param {"pushState" | "replaceState"} method */
  function write(method = "replaceState") {
    clearTimeout(timer);
    timer = 0;
    if (!pending) return;
    recent.push(performance.now());
    try {
      history[method](pending.saved, "", pending.url);
    } catch {
      // A sandboxed frame may forbid it. The page works all the same.
    }
    pending = undefined;
  }

  /** @type {unknown[]} */
  let written = [];
  subscribe(() => {
    const { trigger } = state;
    const { saved, url } = entry(0);
    const parts = [url, ...Object.values(saved)];
    const isSame = parts.every((part, index) => part === written[index]);
    const isFirst = written.length === 0;
    written = parts;
    if (isSame || isFirst) return;
    const startsRun = (trigger === "typing" || trigger === "drawing") && trigger !== lastTrigger;
    const isNewStep = trigger === "choice" || trigger === "paste" || startsRun;
    if (trigger !== "player") lastTrigger = trigger;
    if (trigger === "history") return;
    // What was held back belongs to the entry that is being left.
    if (isNewStep) write();
    pending = entry(isNewStep ? Math.random() : (history.state?.id ?? Math.random()));
    recent = recent.filter((time) => performance.now() - time < WRITES.inMs);
    if (isNewStep) write("pushState");
    else if (recent.length < WRITES.most) write();
    else timer ||= window.setTimeout(() => write(), WRITES.thenEveryMs);
  });
  addEventListener("beforeunload", () => write());
  addEventListener("pagehide", () => {
    keepUndoHistory();
    keepForReturn(entry(Math.random()));
  });
  addEventListener("popstate", () => {
    if (pending) owed.set(pending.saved.id, pending);
    pending = owed.get(history.state?.id);
    owed.delete(history.state?.id);
    write();
    readAddress();
  });
}
