// What a teacher needs: a problem package, and a way to choose a class's files.

import { useState } from "preact/hooks";
import * as m from "#messages";
import { statement } from "../../engine/tools/teaching.js";
import { zipPackage } from "../../export/package.js";
import { Check } from "../controls.jsx";
import { state } from "../state.js";
import { FileButton } from "../text/file-button.jsx";
import { saveFile, t } from "../ui.js";
import { explain } from "./judging.js";

/** @type {(typedSeed: string, isFlat: boolean) => Promise<string>} Gives what to say of the package. */
async function downloadPackage(typedSeed, isFlat) {
  const { problem, lang } = state;
  // A default seed would be public, and so would its tests.
  const seed = typedSeed ? Number(typedSeed) : crypto.getRandomValues(new Uint32Array(1))[0];
  // A judge takes the file's name for the problem's, and wants only letters and digits in it.
  const name = `marble${problem}seed${seed}${isFlat ? "flat" : ""}.zip`;
  saveFile(name, await zipPackage({ problem, seed, isFlat, lang }), "application/zip");
  const hasMoves = statement(`${problem}`, "").samples[0].output.trim().includes("\n");
  return isFlat && hasMoves ? t(m.packageFlatMoves) : "";
}

export function TeacherTools() {
  const [seed, setSeed] = useState("");
  const [isFlat, setFlat] = useState(false);
  const [status, setStatus] = useState("");

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    setStatus(t(m.packageMaking));
    setStatus(await downloadPackage(seed, isFlat).catch(explain));
  }
  return (
    <details>
      <summary>{t(m.teacherTitle)}</summary>
      <section class="panel teacher">
        <p>{t(m.packageHint, { problem: state.problem })}</p>
        <form class="actions" onSubmit={submit}>
          <label class="check">
            <span>{t(m.packageSeed)}</span>
            <input
              type="number"
              min={0}
              max={2 ** 32 - 1}
              placeholder={t(m.packageRandom)}
              onInput={(event) => setSeed(event.currentTarget.value)}
            />
          </label>
          <Check label={t(m.packageFlat)} checked={isFlat} onChange={setFlat} />
          <button type="submit">{t(m.packageDownload)}</button>
        </form>
        <p role="status" class="small">
          {status}
        </p>
        <p>{t(m.classHint)}</p>
        <div>
          <FileButton label={t(m.classOpen)} isForClass multiple />
        </div>
      </section>
    </details>
  );
}
