// mode="graph": each distinct state once, as breadth-first search finds them.

import * as m from "#messages";
import { draw } from "../../engine/lessons.js";
import { h } from "../../shared/dom.js";
import { answerButton, headline } from "../headline.js";
import { narrator } from "../narrator.js";
import runsStyles from "../runs.inline.css";
import { showChips } from "../search/chips.js";
import { diagramPane } from "../search/diagram.js";
import graphStyles from "../search/graph.inline.css";
import searchStyles from "../search/search.inline.css";
import { levelButtons, onlyRedSwitch } from "../search/switches.js";
import { axesOf } from "../settings.js";
import { holder, Stage } from "../stage.js";
import { transport } from "../transport.js";

/** @type {import("../view.js").View} */
export default { show, styles: [runsStyles, searchStyles, graphStyles] };

/** @param {import("../context.js").Context} context */
async function show(context) {
  const { host, options, clock, t } = context;
  const remembersOnlyRed = options.visited === "red";
  const figure = await draw("graph", context);
  if (!holder(context)(figure)) return;
  const data = figure.data();

  const [head, stage, story] = [headline(context), new Stage(context), narrator(context)];
  const graph = diagramPane(context, {
    label: t(m.graphPane),
    isSideways: true,
    onChoose: (step) => clock.seek(step),
  });
  const [queue, visited] = [m.bfsMemory, m.graphVisited].map((title) =>
    h("div", { class: "memory", role: "group", tabindex: 0, "aria-label": t(title) }),
  );
  /** @type {(box: HTMLElement, fields: string) => HTMLElement} */
  const panel = (box, fields) =>
    h("div", { class: "panel" }, h("b", {}, `${box.ariaLabel} `, h("small", {}, fields)), box);

  let shown = -1;
  clock.watchers.push(() => {
    stage.draw(clock.shownTime);
    if (shown === stage.moment) return;
    shown = stage.moment;
    graph.show(clock.current);
    showChips(queue, stage.caption.memory);
    showChips(visited, stage.caption.visited);
    story.tell(clock.current, stage.sentence);
  });
  context.path = () => stage.caption.moves;
  context.changes = () => ({ visited: host.getAttribute("visited") ?? "" });

  const controls = transport(context, head, [stage]);
  controls.append(levelButtons(context, data.levels));
  head.say([t(m.graphTitle)]);
  head.beside.append(onlyRedSwitch(context, remembersOnlyRed));
  head.tools.prepend(answerButton(context));
  const [row, col] = axesOf(options);
  const [red, blue] = ["r", "b"].map((marble) => `${marble}${row}, ${marble}${col}`);
  const held = [
    panel(queue, `(${red}, ${blue}, count)`),
    panel(visited, remembersOnlyRed ? `(${red})` : `(${red}, ${blue})`),
  ];
  context.show(
    head.root,
    h(
      "div",
      { class: "graph" },
      h("p", { class: "idea" }, data.lead),
      h("div", { class: "growth" }, graph.root, h("p", { class: "legend" }, t(m.graphLegend))),
      h("div", { class: "position" }, stage.root),
      story.root,
      h("div", { class: "holdings" }, ...held),
    ),
    controls,
  );
  stage.load(figure);
  graph.show(0, figure);
  clock.beats = data.beats;
  clock.seek(0);
}
