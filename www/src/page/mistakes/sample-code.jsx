// A few lines of wrong and right code for each mistake.

import { useMemo, useState } from "preact/hooks";
import * as m from "#messages";
import { mistakes } from "../../engine/catalogue.js";
import { defaultProblem } from "../../engine/problems.js";
import { LANGUAGES } from "../../shared/languages.js";
import { Segments } from "../controls.jsx";
import { t } from "../ui.js";

/** @param {{ line: string }} props It starts with its sign, as in a diff. */
function Line({ line }) {
  if (line.startsWith("-")) return <del>{`${line}\n`}</del>;
  if (line.startsWith("+")) return <ins>{`${line}\n`}</ins>;
  return <span>{`${line}\n`}</span>;
}

/** @param {{ mistake: string, language: string }} props */
export function SampleCode({ mistake, language }) {
  const [chosen, choose] = useState(LANGUAGES[language].sample);
  /** @type {Record<string, string[] | undefined>} */
  const samples = useMemo(
    () => ({ ...mistakes(defaultProblem(), "").find(({ id }) => id === mistake)?.code }),
    [mistake],
  );
  return (
    <div class="sample">
      <div class="field-head">
        <span>{t(m.mistakesCode)}</span>
        <Segments
          label={t(m.judgeLanguage)}
          choices={Object.keys(samples).map((id) => [id, LANGUAGES[id].name])}
          value={chosen}
          onChange={choose}
        />
      </div>
      <pre tabIndex={0}>
        {samples[chosen]?.map((line) => (
          <Line line={line} />
        ))}
      </pre>
    </div>
  );
}
