// mode="search": a strategy's tree growing beside the board, one tilt at a time.

import { Replay, Trace } from "#bindings";
import { h, setText } from "../dom.js";
import { headline } from "../element/headline.js";
import { choice } from "../element/settings.js";
import { Stage } from "../element/stage.js";
import { transport } from "../element/transport.js";
import { grouped } from "../language.js";
import { chart } from "./chart.js";
import { memoryChips } from "./memory.js";
import { pseudocode } from "./pseudocode.js";
import { WORDS } from "./strings.js";
import { STRATEGIES, traceInSlices } from "./tracer.js";
import { MARKS, tree } from "./tree.js";

/** @import { Context, View } from "../element/element.js" */
/** @import * as Public from "../types" */

/** @type {Partial<Record<Public.Ending, Public.Outcome>>} */
const OUTCOMES = { won: "won", lost: "lost", still: "still" };

/** @type {View} */
export async function searchView(context) {
  const { host, board, clock, lang, signal, t } = context;
  const words = WORDS[lang];
  const strategy = choice(host, "strategy", STRATEGIES, t);
  // The recorded part comes at once. The full count may take seconds, and comes later.
  const opening = await traceInSlices(board, { strategy, signal, maxTilts: Trace.recorded() });
  const { events } = opening;
  const isCut = opening.status === "gave-up";
  let result = isCut ? undefined : opening;

  const head = headline(context);
  const stage = new Stage(context, false);
  const sentence = h("p", { class: "sentence", "aria-live": "polite" });
  const [code, counts, memory] = [
    pseudocode(strategy, lang),
    chart(context, words),
    h("div", { class: "memory" }),
  ];
  const drawing = tree(words, (event) => {
    clock.pause();
    showNode(event, false);
    stage.draw(event.moves.length);
  });

  /** @type {(event: Public.TraceEvent | undefined, follow: boolean) => void} */
  function showNode(event, follow) {
    const moves = event?.moves ?? "";
    stage.load(new Replay(board, moves), moves.length);
    drawing.draw(eventsSoFar(), moves, follow);
    code.light(event?.ending);
    setText(sentence, event?.moves ? `${moves}: ${words.endings[event.ending]}` : words.intro);
  }

  /** At the end, the win is drawn even if it lies in the part that was left out. */
  function eventsSoFar() {
    const win = (clock.current > events.length && result?.moves) || "";
    const way = [...win].map((_, i) => ({
      moves: win.slice(0, i + 1),
      ending: i + 1 < win.length ? "open" : "won",
    }));
    return /** @type {Public.TraceEvent[]} */ ([...events.slice(0, clock.current), ...way]);
  }

  function showStep() {
    const isEnd = clock.current > events.length;
    const event = events[clock.current - 1];
    showNode(isEnd && result?.moves ? { moves: result.moves, ending: "won" } : event, true);
    memory.replaceChildren(
      ...(isEnd ? [] : memoryChips(strategy, events.slice(0, clock.current), words.start)),
    );
    if (!isEnd) return head.say([clock.current ? words.progress(`${clock.current}`) : words.names[strategy]]);
    head.say(describeResult(result, words));
    const rest = (result?.simulated ?? 0) - events.length;
    if (rest > 0) setText(sentence, words.leftOut(`${events.length}`, grouped(rest)));
  }

  let shown = -1;
  let drawnAt = -1;
  clock.watchers.push(() => {
    if (shown !== clock.current) showStep();
    const depth = events[clock.current - 1]?.moves.length;
    // Only when time has moved, or pausing would disturb a chosen node.
    if (depth && drawnAt !== clock.time) stage.draw(depth - (clock.current - clock.shownTime));
    [shown, drawnAt] = [clock.current, clock.time];
  });

  /** @type {(title: string, content: Node) => HTMLElement} */
  const panel = (title, content) => h("div", { class: "panel" }, h("b", {}, title), content);
  const endings = /** @type {Public.Ending[]} */ (Object.keys(MARKS)).filter(
    (ending) => ending === "won" || (MARKS[ending] && events.some((event) => event.ending === ending)),
  );
  const legend = h(
    "div",
    { class: "legend" },
    ...endings.map((ending) =>
      h("span", { class: ending }, h("b", {}, MARKS[ending]), ` ${words.endings[ending]}`),
    ),
  );
  context.show(
    head.root,
    h("div", { class: "lead" }, strategyButtons(context, strategy), h("p", {}, words.ideas[strategy])),
    h(
      "div",
      { class: "search" },
      h("div", { class: "position" }, stage.root, sentence),
      h("div", { class: "growth" }, drawing.root, legend),
      transport(context),
      panel(strategy === "brute-force" ? words.code : `${words.code} (${words.depth})`, code.root),
      panel(words.memory[strategy], memory),
      panel(words.chart, counts.root),
    ),
  );

  const beats = events.map(({ moves, ending }) => ({
    move: /** @type {Public.Direction} */ (moves.slice(-1)),
    outcome: OUTCOMES[ending] ?? "moved",
    seconds: ending === "still" ? 0.35 : 0.8,
  }));
  // One more step, for the result.
  clock.beats = [...beats, { move: null, outcome: null, seconds: 0.3 }];
  clock.seek(0);

  const onCounted = (/** @type {Public.Trace} */ trace) => {
    result = trace;
    if (clock.current > events.length) showStep();
  };
  counts.count(strategy, onCounted).catch((error) => signal.aborted || reportError(error));
}

/** @type {(result: Public.Trace | undefined, words: import("./strings.js").Words) => import("../element/headline.js").Saying} */
function describeResult(result, words) {
  if (!result) return [words.counting];
  const count = grouped(result.simulated);
  if (result.moves) return [words.found(result.moves, count), "good"];
  return result.status === "gave-up" ? [words.gaveUp(count), "warn"] : [words.notFound(count), "bad"];
}

/** @type {(context: Context, chosen: Public.Strategy) => HTMLElement} */
function strategyButtons({ host, lang }, chosen) {
  /** @param {Public.Strategy} strategy */
  const choose = async (strategy) => {
    host.removeAttribute("step");
    host.setAttribute("strategy", strategy);
    await /** @type {import("../element-types").MarbleEscapeElement} */ (host).ready;
    host.shadowRoot
      ?.querySelector(/** @type {"button"} */ ('[aria-pressed="true"]'))
      ?.focus({ preventScroll: true });
  };
  const buttons = STRATEGIES.map((strategy) =>
    h(
      "button",
      { type: "button", "aria-pressed": `${strategy === chosen}`, onclick: () => choose(strategy) },
      WORDS[lang].names[strategy],
    ),
  );
  return h("div", { class: "strategies", role: "group", "aria-label": WORDS[lang].strategy }, ...buttons);
}
