// mode="search": a strategy's tree growing beside the board, one tilt at a time.

import * as m from "#messages";
import { depthLimit, draw, legend, mostEvents, traceInSlices } from "../../engine/lessons.js";
import { limitOf } from "../../engine/problems.js";
import { grouped } from "../../i18n/index.js";
import { h } from "../../shared/dom.js";
import { wordsFor } from "../../shared/strategies.js";
import { compass } from "../compass.js";
import { answerButton, headline } from "../headline.js";
import { narrator } from "../narrator.js";
import runsStyles from "../runs.inline.css";
import { chart } from "../search/chart.js";
import { showChips } from "../search/chips.js";
import { diagramPane } from "../search/diagram.js";
import { pseudocode } from "../search/pseudocode.js";
import searchStyles from "../search/search.inline.css";
import { levelButtons, paneButtons, strategyButtons } from "../search/switches.js";
import { hidesAnswer } from "../settings.js";
import { holder, Stage } from "../stage.js";
import { transport } from "../transport.js";

/** @import { Strategy, Trace } from "../../engine/types.js" */
/** @import { Context } from "../context.js" */

/** @type {import("../view.js").View} */
export default { show, styles: [runsStyles, searchStyles] };

/** @param {Context} context */
async function show(context) {
  const { host, board, clock, lang, problem, signal, t } = context;
  const { order = "" } = context.options;
  const strategy = /** @type {Strategy} */ (context.options.strategy ?? "bfs");
  const words = wordsFor(strategy);
  const isHidden = hidesAnswer(host);
  const fewest = limitOf(problem) < Infinity ? 0 : (await context.solve(signal)).solution.moves?.length;
  const limits = (/** @type {Strategy} */ strategy) => depthLimit(strategy, problem, fewest ?? 0);
  const limit = limits(strategy);

  // The recorded part comes at once. The full count may take seconds, and comes later.
  const opening = await traceInSlices(board, {
    strategy,
    order,
    limit,
    signal,
    maxTilts: mostEvents(),
  });
  const { events } = opening;
  let result = opening.status === "gave-up" ? undefined : opening;
  /** The step that the tree had grown to when a node was chosen. */
  let grown = 0;
  const drawTree = () =>
    draw(
      "search",
      context,
      { strategy, moves: result?.moves ?? "" },
      { limit: limit === Infinity ? undefined : limit, grown },
    );
  const hold = holder(context);
  const first = await drawTree();
  if (!hold(first)) return;
  const data = first.data();

  const [head, stage, story, directions] = [
    headline(context),
    new Stage(context),
    narrator(context),
    compass(context),
  ];
  const code = pseudocode(strategy, limit, order, t);
  const counts = chart(context, order, limits);
  const memory = h("div", { class: "memory", tabindex: 0 });
  const tree = diagramPane(context, {
    label: t(m.searchTree),
    onChoose(step) {
      grown = Math.max(grown, clock.current);
      redraw(step);
    },
  });

  let latest = 0;
  /** @type {number | undefined} The step to go to once the figure is ready. */
  let chosen;

  /** @param {number} [step] */
  async function redraw(step) {
    const turn = ++latest;
    chosen = step ?? chosen;
    const figure = await drawTree().catch((error) => void (signal.aborted || reportError(error)));
    if (turn !== latest) return figure?.free();
    if (!figure || !hold(figure)) return;
    stage.load(figure, clock.shownTime);
    tree.show(chosen ?? clock.current, figure);
    if (chosen !== undefined) clock.seek(chosen);
    chosen = undefined;
    showStep();
  }

  function showStep() {
    const step = clock.current;
    const isEnd = step > events.length;
    const rest = (result?.simulated ?? 0) - events.length;
    code.light(isEnd && result?.moves ? "won" : events[step - 1]?.ending);
    showChips(memory, stage.caption.memory);
    const leftOut = isEnd && rest > 0 && t(m.searchLeftOut, { drawn: events.length, rest: grouped(rest) });
    story.tell(step, leftOut || stage.sentence);
    counts.root.parentElement?.classList.toggle("withheld", isHidden && !isEnd);
    const progress = step ? t(m.searchProgress, { step }) : t(words.name);
    head.say(isEnd ? describeResult(result, limit, t) : [isHidden ? t(m.playerWhichNext) : progress]);
  }

  let shown = -1;
  clock.watchers.push(() => {
    stage.draw(clock.shownTime);
    if (grown > 0 && clock.playing && clock.time === 0) {
      grown = 0;
      redraw();
    }
    if (shown === stage.moment) return;
    shown = stage.moment;
    tree.show(clock.current);
    showStep();
  });
  context.path = () => stage.caption.moves;
  context.changes = () => ({ strategy: host.getAttribute("strategy") ?? "" });

  /** @type {(name: string, title: string, content: Node) => HTMLElement} */
  const panel = (name, title, content) => h("div", { class: `panel ${name}` }, h("b", {}, title), content);
  const marks = legend(strategy, lang)
    .filter(({ ending }) => ending === "won" || events.some((event) => event.ending === ending))
    .map(({ ending, mark, meaning }) => h("span", { class: ending }, h("b", {}, mark), ` ${meaning}`));
  const idea =
    limit === limitOf(problem) ? t(words.idea) : t(m.searchOwnLimit, { idea: t(words.idea), problem, limit });
  const panes = h(
    "div",
    { class: "search" },
    h("div", { class: "lead" }, h("p", {}, idea), directions.root),
    h("div", { class: "position" }, stage.root, stage.positions),
    h("div", { class: "growth" }, tree.root, h("div", { class: "legend" }, ...marks)),
    story.root,
    panel("listing", t(words.codeTitle), code.root),
    panel("held", t(words.memory), memory),
    panel("counts", t(m.searchChart), counts.root),
  );
  const controls = transport(context, head, [stage]);
  controls.append(paneButtons(context, panes), levelButtons(context, data.levels));
  head.root.classList.add("roomy");
  head.beside.append(strategyButtons(context, strategy));
  head.tools.prepend(answerButton(context));
  directions.load(data);
  context.show(head.root, panes, controls);
  stage.load(first);
  tree.show(0, first);
  clock.beats = data.beats;
  clock.seek(0);

  const onCounted = (/** @type {Trace} */ trace) => {
    if (result) return;
    result = trace;
    redraw();
  };
  counts.count(strategy, onCounted).catch((error) => signal.aborted || reportError(error));
}

/** @type {(result: Trace | undefined, limit: number, t: Context["t"]) => import("../headline.js").Saying} */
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
