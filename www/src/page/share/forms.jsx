// Share's image and embed, which need the tools.
//
// Each form keeps its height while its result is made, or the picture below it would jump under the pointer.

import { useCallback, useState } from "preact/hooks";
import * as m from "#messages";
import { blockOf, imageOf } from "../../markdown/figures.js";
import { RASTER, VECTOR } from "../../shared/images.js";
import { showSharing } from "../actions.js";
import { isPublic } from "../addresses.js";
import { CopyButton, Segments } from "../controls.jsx";
import { FigureEditor } from "../figure/editor.jsx";
import { CopyAltButton, ImageButtons } from "../figure/image-buttons.jsx";
import { isDark } from "../preferences.js";
import { mount, useLast, useResult, useStore } from "../render.js";
import { state } from "../state.js";
import { t } from "../ui.js";
import { embedOf } from "./embed.js";
import { hasRecording, SourceNote } from "./share.jsx";

const KINDS = { raster: RASTER, vector: VECTOR };

/** @param {HTMLElement} root */
export const mountShareForms = (root) => mount(Forms, root);

function Forms() {
  const { sharing, lang } = state;
  if (!sharing || sharing.form === "link") return null;
  const { form, block } = sharing;
  const look = { width: VECTOR.width, theme: form === "image" && isDark() ? "dark" : "auto", lang };
  return (
    <FigureEditor text={block} look={look} onChange={(block) => showSharing({ ...sharing, block })}>
      {form === "image" ? <Image text={block} theme={look.theme} /> : <Embed text={block} />}
    </FigureEditor>
  );
}

/** The editor shows what is wrong with a block. */
const ignore = () => undefined;

/** @param {{ text: string, theme: string }} props */
function Image({ text, theme }) {
  const { lang } = useStore();
  const [kind, setKind] = useState(/** @type {keyof typeof KINDS} */ ("raster"));
  const make = useCallback(
    async (/** @type {AbortSignal} */ signal) =>
      imageOf(
        blockOf(text, lang),
        KINDS[kind].formats,
        { width: KINDS[kind].width, theme, lang },
        { signal },
      ),
    [text, kind, theme, lang],
  );
  const current = useResult(useCallback((signal) => make(signal).catch(ignore), [make]));
  const image = useLast(current);
  return (
    <>
      <div class="actions take">
        <Segments
          label={t(m.formFormat)}
          choices={[
            ["raster", "PNG · GIF"],
            ["vector", "SVG"],
          ]}
          value={kind}
          onChange={(chosen) => setKind(/** @type {typeof kind} */ (chosen))}
        />
        <fieldset disabled={!current}>
          <CopyAltButton image={image} />
        </fieldset>
      </div>
      <div class="actions take one-row">
        {image ? (
          <fieldset disabled={!current}>
            <ImageButtons image={image} name={`${image.info.name}.${image.format}`} />
          </fieldset>
        ) : (
          <progress aria-label={t(m.progress)} />
        )}
      </div>
    </>
  );
}

/** @param {{ text: string }} props */
function Embed({ text }) {
  const { lang } = useStore();
  const make = useCallback(
    (/** @type {AbortSignal} */ signal) =>
      embedOf(text, { width: VECTOR.width, theme: "auto", lang }, signal).catch(
        (error) => `${error.message}`,
      ),
    [text, lang],
  );
  const current = useResult(make);
  const last = useLast(current);
  if (typeof last === "string") return <p class="take bad">{last}</p>;
  const { snippet = "", frame = "", address = "" } = last ?? {};
  return (
    <>
      <div class="actions take">
        <fieldset disabled={!current}>
          <CopyButton class="primary" label={t(m.embedCopyCode)} text={() => snippet} />
          {isPublic() && <CopyButton label={t(m.embedCopyFrame)} text={() => frame} />}
          {isPublic() && <CopyButton label={t(m.embedCopyAddress)} text={() => address} />}
        </fieldset>
        {hasRecording(text) && <SourceNote />}
      </div>
      <p class="small">{t(isPublic() ? m.embedHow : m.embedHowLocal)}</p>
    </>
  );
}
