// mode="search": a strategy's tree growing beside the board, one tilt at a time.

import * as m from "#messages";
import { draw } from "../../../engine/figures.js";
import { legend, mostEvents, strategies, traceInSlices } from "../../../engine/lessons.js";
import { defaultProblem, limitOf } from "../../../engine/problems.js";
import { grouped } from "../../../words/index.js";
import { h, setText } from "../../dom.js";
import { headline } from "../../headline.js";
import { sentenceLine } from "../../scene.js";
import { choice } from "../../settings.js";
import { holder, Stage } from "../../stage.js";
import { transport } from "../../transport.js";
import styles from "../lessons.shadow.css";
import { chart } from "./chart.js";
import { memoryChips } from "./memory.js";
import { pseudocode } from "./pseudocode.js";
import { treePane } from "./tree.js";
import { wordsFor } from "./words.js";

/** @import { Strategy, Trace } from "../../../engine/types.js" */
/** @import { Context } from "../../context.js" */

/** @type {import("../index.js").View} */
export const searchView = { show, styles };

/** @param {Context} context */
async function show(context) {
  const { host, board, clock, lang, problem, signal, t } = context;
  const strategy = choice(host, "strategy", strategies(), t);
  const words = wordsFor(strategy);
  const limits = await depthLimits(context);
  const limit = limits(strategy);

  // The recorded part comes at once. The full count may take seconds, and comes later.
  const opening = await traceInSlices(board, { strategy, limit, signal, maxTilts: mostEvents() });
  const { events } = opening;
  let result = opening.status === "gave-up" ? undefined : opening;
  /** The step that the tree had grown to when a node was chosen. */
  let grown = 0;
  const sketch = () =>
    draw("search", context, {
      strategy,
      limit: limit === Infinity ? "" : limit,
      moves: result?.moves,
      grown,
    });
  const hold = holder(context);
  const first = await sketch();
  if (!hold(first)) return;

  const [head, stage, sentence] = [headline(context), new Stage(context), sentenceLine(context)];
  const [code, counts, memory] = [
    pseudocode(strategy, limit, t),
    chart(context, limits),
    h("div", { class: "memory" }),
  ];
  const tree = treePane(context, (step) => {
    grown = Math.max(grown, clock.current);
    redraw(step);
  });

  let latest = 0;
  /** @type {number | undefined} The step to go to once the figure is ready. */
  let chosen;

  /** @param {number} [step] */
  async function redraw(step) {
    const turn = ++latest;
    chosen = step ?? chosen;
    const drawing = await sketch().catch((error) => void (signal.aborted || reportError(error)));
    if (turn !== latest) return drawing?.free();
    if (!drawing || !hold(drawing)) return;
    stage.load(drawing, clock.shownTime);
    tree.load(drawing, chosen ?? clock.current);
    if (chosen !== undefined) clock.seek(chosen);
    chosen = undefined;
    showStep();
  }

  function showStep() {
    const step = clock.current;
    const isEnd = step > events.length;
    const rest = (result?.simulated ?? 0) - events.length;
    code.light(isEnd && result?.moves ? "won" : events[step - 1]?.ending);
    memory.replaceChildren(...(isEnd ? [] : memoryChips(strategy, events.slice(0, step), t(m.playerStart))));
    const leftOut = isEnd && rest > 0 && t(m.searchLeftOut, { drawn: events.length, rest: grouped(rest) });
    setText(sentence, leftOut || stage.caption.sentence);
    head.say(
      isEnd ? describeResult(result, limit, t) : [step ? t(m.searchProgress, { step }) : t(words.name)],
    );
  }

  let shown = -1;
  clock.watchers.push(() => {
    stage.draw(clock.shownTime);
    if (grown > 0 && clock.playing && clock.time === 0) {
      grown = 0;
      redraw();
    }
    if (shown === clock.current) return;
    shown = clock.current;
    tree.show(shown);
    showStep();
  });
  context.changes = () => ({ strategy: host.getAttribute("strategy") ?? "" });

  /** @type {(title: string, content: Node) => HTMLElement} */
  const panel = (title, content) => h("div", { class: "panel" }, h("b", {}, title), content);
  const marks = legend(strategy, lang)
    .filter(({ ending }) => ending === "won" || events.some((event) => event.ending === ending))
    .map(({ ending, mark, meaning }) => h("span", { class: ending }, h("b", {}, mark), ` ${meaning}`));
  const idea =
    limit === limitOf(problem) ? t(words.idea) : t(m.searchOwnLimit, { idea: t(words.idea), problem, limit });
  context.show(
    head.root,
    h("div", { class: "lead" }, strategyButtons(context, strategy), h("p", {}, idea)),
    h(
      "div",
      { class: "search" },
      h("div", { class: "position" }, stage.root, sentence),
      h("div", { class: "growth" }, tree.root, h("div", { class: "legend" }, ...marks)),
      transport(context),
      panel(t(words.codeTitle), code.root),
      panel(t(words.memory), memory),
      panel(t(m.searchChart), counts.root),
    ),
  );
  stage.load(first);
  tree.load(first, 0);
  clock.beats = first.figure().beats;
  clock.seek(0);

  const onCounted = (/** @type {Trace} */ trace) => {
    if (result) return;
    result = trace;
    redraw();
  };
  counts.count(strategy, onCounted).catch((error) => signal.aborted || reportError(error));
}

/**
 * How deep each strategy goes. Where the problem has no limit, the two with no visited set still
 * need one to end, so they get one that is deep enough for any win.
 * @type {(context: Context) => Promise<(strategy: Strategy) => number>}
 */
async function depthLimits({ problem, signal, solve }) {
  const limit = limitOf(problem);
  if (limit < Infinity) return () => limit;
  const best = (await solve(signal)).solution.moves?.length ?? 0;
  return (strategy) => (strategy === "bfs" ? limit : Math.max(best, limitOf(defaultProblem())));
}

/** @type {(result: Trace | undefined, limit: number, t: Context["t"]) => import("../../headline.js").Saying} */
function describeResult(result, limit, t) {
  if (!result) return [t(m.searchCounting)];
  const count = grouped(result.simulated);
  if (result.moves) return [t(m.searchFound, { moves: result.moves, count }), "good"];
  if (result.status === "gave-up") return [t(m.searchGaveUp, { count }), "warn"];
  return [
    result.status === "unsolvable" ? t(m.searchNoWin, { count }) : t(m.searchNotFound, { limit, count }),
    "bad",
  ];
}

/** @type {(context: Context, chosen: Strategy) => HTMLElement} */
function strategyButtons({ host, t }, chosen) {
  /** @param {Strategy} strategy */
  const choose = async (strategy) => {
    host.removeAttribute("step");
    host.setAttribute("strategy", strategy);
    await /** @type {import("../../public.js").MarbleEscapeElement} */ (host).ready;
    host.shadowRoot
      ?.querySelector(/** @type {"button"} */ ('[aria-pressed="true"]'))
      ?.focus({ preventScroll: true });
  };
  const buttons = strategies().map((strategy) =>
    h(
      "button",
      { type: "button", "aria-pressed": `${strategy === chosen}`, onclick: () => choose(strategy) },
      t(wordsFor(strategy).name),
    ),
  );
  return h("div", { class: "strategies", role: "group", "aria-label": t(m.searchStrategy) }, ...buttons);
}
