// A figure's picture, its options and the tools for marking it. Each of them edits its block's text.

import { useCallback, useMemo } from "preact/hooks";
import { BlockFault, blockOf, dataAddress, imageOf } from "../../markdown/figures.js";
import { optionsOf } from "../../shared/blocks.js";
import { VECTOR } from "../../shared/images.js";
import { withOption } from "../block.js";
import { useLast, useResult } from "../render.js";
import { Fields } from "./fields.jsx";
import styles from "./figure.inline.css";
import { Marks } from "./marks.jsx";

/** @param {unknown} error */
function asFault(error) {
  if (error instanceof BlockFault) return error;
  throw error;
}

/**
 * @param {object} props
 * @param {string} props.text
 * @param {import("../../markdown/figures.js").Look} props.look
 * @param {(text: string) => void} props.onChange
 * @param {import("preact").ComponentChildren} [props.children] what stands above the picture
 */
export function FigureEditor({ text, look: { width, theme, lang }, onChange, children }) {
  const read = useMemo(() => {
    try {
      return blockOf(text, lang);
    } catch (error) {
      return asFault(error);
    }
  }, [text, lang]);
  const draw = useCallback(
    async (/** @type {AbortSignal} */ signal) => {
      if (read instanceof BlockFault) return read;
      return imageOf(read, VECTOR.formats, { width, theme, lang }, { signal }).catch(asFault);
    },
    [read, width, theme, lang],
  );
  const drawn = useResult(draw);

  // While a value is half typed, the fields and the picture stay as they last were.
  const block = useLast(read instanceof BlockFault ? undefined : read);
  const image = useLast(drawn instanceof BlockFault ? undefined : drawn);
  const src = useMemo(() => image && dataAddress(image), [image]);

  /** @param {Record<string, string>} changes */
  const change = (changes) =>
    onChange(
      Object.entries(changes).reduce((changed, [name, value]) => withOption(changed, name, value), text),
    );
  const marks = JSON.parse((block && optionsOf(block).options.marks) || "[]");
  return (
    <div class="figure-editor">
      <style>{styles}</style>
      <div class="figure-side">
        {children}
        <p class="bad" role="alert">
          {drawn instanceof BlockFault && drawn.message}
        </p>
        {block && (
          <Marks
            board={block.boards[0]}
            info={image?.info}
            marks={marks}
            onChange={(marks) => change({ marks: marks.length > 0 ? JSON.stringify(marks) : "" })}
          >
            {image && (
              <img
                src={src}
                alt={image.info.alt}
                width={image.width}
                height={image.height}
                draggable={false}
              />
            )}
          </Marks>
        )}
      </div>
      {block && <Fields block={block} steps={image?.info.steps ?? []} onChange={change} />}
    </div>
  );
}
