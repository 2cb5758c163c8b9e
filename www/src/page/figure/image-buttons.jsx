import { useState } from "preact/hooks";
import * as m from "#messages";
import { TYPES } from "../../shared/images.js";
import { Button, CopyButton } from "../controls.jsx";
import { copyImage, saveFile, t } from "../ui.js";

/**
 * The ways to take an image away. The clipboard takes only a PNG.
 * @param {{ image: import("../../export/images.js").Made, name: string }} props
 */
export function ImageButtons({ image, name }) {
  const [copied, setCopied] = useState(
    /** @type {{ image: unknown, isDone: boolean } | undefined} */ (undefined),
  );
  const { bytes, format, info } = image;
  const copy = async () =>
    setCopied({ image, isDone: await copyImage(new Blob([bytes], { type: TYPES.png })) });
  return (
    <>
      {format === "png" && (
        <Button class="primary" onClick={copy}>
          {t(m.figureCopy)}
        </Button>
      )}
      <Button class={format === "png" ? "" : "primary"} onClick={() => saveFile(name, bytes, TYPES[format])}>
        {t(m.embedDownload, { format: format.toUpperCase(), kilobytes: Math.ceil(bytes.length / 1000) })}
      </Button>
      <CopyButton label={t(m.figureCopyAlt)} text={() => info.alt} />
      <span role="status">
        {copied?.image === image && t(copied.isDone ? m.embedCopied : m.figureNotCopied)}
      </span>
    </>
  );
}
