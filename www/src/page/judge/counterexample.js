// The failing board in a player, beside the right output and the program's.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { state } from "../state.js";
import { button, copyBoard, t } from "../ui.js";
import { part } from "./part.js";

export function counterexamplePanel() {
  const title = h("h3");
  const player = h("marble-escape", { playground: "none" });
  const outputs = part("outputs");
  const body = h("div", { class: "beside" }, outputs.root);
  const root = h("div", { class: "part counterexample" }, title, body);

  /** @param {import("../../engine/types.js").Report | undefined} report */
  function show(report) {
    const found = report?.counterexample;
    root.hidden = !found;
    if (!report || !found) return player.remove();
    setText(title, t(report.stage === "done" ? m.judgeSimplest : m.judgeFirstFailure));
    const attributes = {
      board: found.code,
      problem: report.problem,
      moves: found.moves ?? "",
      // The verdict of a whole game, and the problem's answer, would be beside the point.
      controls: report.isOneTilt ? "none" : "all",
      class: report.isOneTilt ? "one-tilt" : "",
      lang: state.lang,
      theme: state.theme,
    };
    for (const [name, value] of Object.entries(attributes))
      if (player.getAttribute(name) !== `${value}`) player.setAttribute(name, `${value}`);
    if (!player.parentNode) body.append(player);

    /** @type {(label: m.Message, text: string, kind: string) => HTMLElement} */
    const field = (label, text, kind) =>
      h("div", { class: kind }, h("h4", {}, t(label)), h("pre", { tabindex: 0 }, text));
    outputs.show([found], () => [
      field(m.judgeInput, found.input.trimEnd(), "input"),
      field(m.judgeExpected, found.expected, "expected"),
      field(
        m.judgePrinted,
        found.printed.replaceAll("\uFEFF", "<BOM>") || t(m.checkNothing),
        `printed${found.printed.length > 8 ? " long" : ""}${found.printed === found.expected ? " same" : ""}`,
      ),
      ...(found.message ? [h("p", {}, found.message)] : []),
      h(
        "div",
        { class: "actions" },
        button(t(m.judgeCopyInput), () => copyBoard(found.input)),
        h("a", { href: report.link }, t(m.judgeOpenBoard)),
      ),
    ]);
  }
  return { root, show };
}
