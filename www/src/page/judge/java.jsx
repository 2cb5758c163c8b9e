// Java can't be compiled in a page, so the learner gets a file that judges it on their own computer.

import * as m from "#messages";
import { checkJava } from "../../engine/tools/session.js";
import { here } from "../addresses.js";
import { Button } from "../controls.jsx";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { saveFile, t } from "../ui.js";
import { explain } from "./judging.js";
import { checkedInJava, rungOf } from "./rungs.js";

/** @param {string} [input] With one, the file only records the program on that board. */
export async function getCheckJava(input) {
  try {
    const rung = rungOf(state);
    saveFile(
      "Check.java",
      await checkJava(rung, state.draft.source, here(), state.lang, input),
      "text/x-java",
    );
    if (input === undefined) checkedInJava.add(rung);
  } catch (error) {
    toast(explain(error));
  }
}

/** @param {{ input?: string }} props */
export const JavaSteps = ({ input }) => (
  <div class="part welcome">
    <p>{t(input === undefined ? m.javaIntro : m.javaIntroOfRun)}</p>
    <ol>
      <li>
        {t(m.javaStepSave)}{" "}
        <Button onClick={() => getCheckJava(input)}>
          {t(input === undefined ? m.javaDownload : m.javaDownloadOfRun)}
        </Button>
      </li>
      <li>
        {t(m.javaStepRun)}
        <pre>java Check.java</pre>
      </li>
      <li>{t(m.javaStepOpen)}</li>
    </ol>
  </div>
);
