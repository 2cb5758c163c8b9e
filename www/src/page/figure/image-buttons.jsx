// The ways to take an image away.

import { useState } from "preact/hooks";
import * as m from "#messages";
import { TYPES } from "../../shared/images.js";
import { Button, ClipboardButton, CopyButton } from "../controls.jsx";
import { copyImage, saveFile, t } from "../ui.js";

/** @import { Made } from "../../export/images.js" */

/** @param {{ image: Made, name: string }} props */
export function ImageButtons({ image: { bytes, format }, name }) {
  const [isRefused, setRefused] = useState(false);
  // The clipboard takes no other format.
  const canCopy = format === "png" && !isRefused;
  async function copy() {
    const isCopied = await copyImage(new Blob([bytes], { type: TYPES.png }));
    setRefused(!isCopied);
    return isCopied;
  }
  return (
    <>
      {canCopy && <ClipboardButton class="primary" label={t(m.figureCopy)} onCopy={copy} />}
      <Button class={canCopy ? "" : "primary"} onClick={() => saveFile(name, bytes, TYPES[format])}>
        {t(m.embedDownload, { format: format.toUpperCase(), kilobytes: Math.ceil(bytes.length / 1000) })}
      </Button>
      {isRefused && (
        <span class="small" role="alert">
          {t(m.figureNotCopied)}
        </span>
      )}
    </>
  );
}

/** @param {{ image?: Made }} props */
export const CopyAltButton = ({ image }) => (
  <CopyButton label={t(m.figureCopyAlt)} text={() => image?.info.alt ?? ""} />
);
