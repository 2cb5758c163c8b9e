// Java can't be compiled in a page, so the learner gets a file that judges it on their own computer.

import * as m from "#messages";
import { h } from "../../element/dom.js";
import { state } from "../state.js";
import { button, t, toast } from "../ui.js";
import { explain, loadJudge } from "./judging.js";

export async function getCheckJava() {
  try {
    const { checkJava } = await loadJudge();
    const site = new URL(location.pathname, location.href).href;
    const text = await checkJava(state.problem, state.draft.source, site, state.lang);
    const href = URL.createObjectURL(new Blob([text], { type: "text/x-java" }));
    h("a", { href, download: "Check.java" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    toast(explain(error));
  }
}

export const javaSteps = () => [
  h("p", {}, t(m.javaIntro)),
  h(
    "ol",
    {},
    h("li", {}, t(m.javaStepSave), " ", button(t(m.javaDownload), getCheckJava)),
    h("li", {}, t(m.javaStepRun), h("pre", {}, "java Check.java")),
    h("li", {}, t(m.javaStepOpen)),
  ),
];
