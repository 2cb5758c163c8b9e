// Java can't be compiled in a page, so the learner gets a file that judges it on their own computer.

import * as m from "#messages";
import { checkJava } from "../../engine/tools/session.js";
import { h } from "../../shared/dom.js";
import { here } from "../addresses.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { button, saveFile, t } from "../ui.js";
import { explain } from "./judging.js";
import { checkedInJava, rungOf } from "./rungs.js";

export async function getCheckJava() {
  try {
    const rung = rungOf(state);
    saveFile("Check.java", await checkJava(rung, state.draft.source, here(), state.lang), "text/x-java");
    checkedInJava.add(rung);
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
