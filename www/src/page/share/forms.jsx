// Share's image and embed, which need the tools.

import { useCallback, useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { blockOf, imageOf } from "../../markdown/figures.js";
import { showSharing } from "../actions.js";
import { isPublic } from "../addresses.js";
import { CopyButton, Segments } from "../controls.jsx";
import { FigureEditor } from "../figure/editor.jsx";
import { ImageButtons } from "../figure/image-buttons.jsx";
import { isDark } from "../preferences.js";
import { mount, useResult, useStore } from "../render.js";
import { state } from "../state.js";
import { t } from "../ui.js";
import { embedOf } from "./embed.js";
import { hasRecording, SourceNote } from "./share.jsx";

/** @import { Look } from "../../markdown/figures.js" */

/** @type {Record<string, import("../../shared/images.js").Formats>} */
const FORMATS = { raster: { moving: "gif", still: "png" }, vector: { moving: "svg", still: "svg" } };
/** In pixels. A GIF or a PNG needs more, to be sharp on a phone. */
const WIDTHS = { raster: "600", vector: "480" };

/** @param {HTMLElement} root */
export const mountShareForms = (root) => mount(Forms, root);

function Forms() {
  const { sharing, lang } = state;
  if (!sharing || sharing.form === "link") return null;
  const { form, block } = sharing;
  const look = { width: WIDTHS.vector, theme: form === "image" && isDark() ? "dark" : "auto", lang };
  return (
    <FigureEditor text={block} look={look} onChange={(block) => showSharing({ ...sharing, block })}>
      {form === "image" ? <Image text={block} theme={look.theme} /> : <Embed text={block} />}
    </FigureEditor>
  );
}

/**
 * The last result that there was. Its buttons stay, disabled, while the next is made, or else the
 * picture below them would jump between two clicks on it.
 * @template T
 * @param {T | undefined} result
 */
function useLast(result) {
  const last = useRef(result);
  last.current = result ?? last.current;
  return last.current;
}

/** The editor shows what is wrong with a block. */
const ignore = () => undefined;

/** @param {{ text: string, theme: string }} props */
function Image({ text, theme }) {
  const { lang } = useStore();
  const [kind, setKind] = useState(/** @type {keyof typeof WIDTHS} */ ("raster"));
  const make = useCallback(
    async (/** @type {AbortSignal} */ signal) =>
      imageOf(blockOf(text, lang), FORMATS[kind], { width: WIDTHS[kind], theme, lang }, { signal }),
    [text, kind, theme, lang],
  );
  const current = useResult(useCallback((signal) => make(signal).catch(ignore), [make]));
  const image = useLast(current);
  return (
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
      {image ? (
        <fieldset disabled={!current}>
          <ImageButtons image={image} name={`${image.info.name}.${image.format}`} />
        </fieldset>
      ) : (
        <progress aria-label={t(m.progress)} />
      )}
    </div>
  );
}

/** @param {{ text: string }} props */
function Embed({ text }) {
  const { lang } = useStore();
  const make = useCallback(
    (/** @type {AbortSignal} */ signal) =>
      embedOf(text, { width: WIDTHS.vector, theme: "auto", lang }, signal).catch(
        (error) => `${error.message}`,
      ),
    [text, lang],
  );
  const current = useResult(make);
  const embed = useLast(current);
  if (typeof embed !== "object") return <p class="take bad">{embed}</p>;
  return (
    <>
      <div class="actions take">
        <fieldset disabled={!current}>
          <CopyButton class="primary" label={t(m.embedCopyCode)} text={() => embed.snippet} />
          {isPublic() && <CopyButton label={t(m.embedCopyFrame)} text={() => embed.frame} />}
          {isPublic() && <CopyButton label={t(m.embedCopyAddress)} text={() => embed.address} />}
        </fieldset>
        {hasRecording(text) && <SourceNote />}
      </div>
      <p class="small">{t(isPublic() ? m.embedHow : m.embedHowLocal)}</p>
    </>
  );
}
