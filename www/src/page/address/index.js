// The address bar and the browser's history.
//
// The address holds what is worth sharing. The history entry holds the rest, so a reload loses
// nothing even where storage is blocked.

import { shareLink } from "../attributes.js";
import { state, watch } from "../state.js";
import { readAddress } from "./read.js";

/** Safari throws at the hundredth write in half a minute. */
const WRITES = { most: 70, inMs: 30000, thenEveryMs: 1200 };

function entry() {
  const { reading, index, lang, theme, isExample, corrections, work, difficulty } = state;
  const url = shareLink();
  const board = new URLSearchParams(new URL(url).hash.slice(1)).get("board") ?? "";
  /** @type {import("./read.js").Saved} */
  const saved = { board, text: reading.text, index, lang, theme, isExample, corrections, work, difficulty };
  return { saved, url };
}

export function startAddress() {
  /** @type {import("../state.js").Cause} */
  let lastCause = "history";
  /** @type {number[]} */
  let recent = [];
  let timer = 0;
  /** @type {ReturnType<typeof entry> | undefined} A write that is being held back. */
  let pending;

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

  watch(
    (s) => [s.reading, s.index, s.work, s.corrections, s.problem, s.mode, s.lang, s.theme, s.difficulty],
    (cause) => {
      const startsRun = (cause === "typing" || cause === "drawing") && cause !== lastCause;
      const isNewStep = cause === "choice" || cause === "paste" || startsRun;
      if (cause !== "player") lastCause = cause;
      if (cause === "history") return;
      // What was held back belongs to the entry that is being left.
      if (isNewStep) write();
      pending = entry();
      recent = recent.filter((time) => performance.now() - time < WRITES.inMs);
      if (isNewStep) write("pushState");
      else if (recent.length < WRITES.most) write();
      else timer ||= window.setTimeout(() => write(), WRITES.thenEveryMs);
    },
  );
  addEventListener("beforeunload", () => write());
  addEventListener("popstate", () => {
    pending = undefined;
    readAddress();
  });
}
