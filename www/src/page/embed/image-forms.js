// The dialog's three kinds of image.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { TYPES } from "../../shared/images.js";
import { escapeMarkdown, markdownImage } from "../../shared/markdown.js";
import { imageLink } from "../addresses.js";
import { loadTools } from "../scripts.js";
import { playerAttributesOf, withOwn } from "./figure.js";
import { imageOptions } from "./image-options.js";

/** @import { Format } from "../../shared/images.js" */

/** @type {import("./dialog.js").Form["maker"]} */
function maker(subject, onChange, author) {
  const form = imageOptions(subject);
  form.root.oninput = onChange;
  const image = h("img", { draggable: "false" });
  const { board = "" } = subject.attributes;

  /** @type {NonNullable<import("./dialog.js").Maker["figure"]>} */
  function figure(format, isLenient) {
    return withOwn(board, form.read(/** @type {Format} */ (format), isLenient), author.read());
  }
  return {
    root: form.root,
    figure,
    async make(name, job) {
      const [format, { options }] = [/** @type {Format} */ (name), figure(name)];
      const { makeImage } = await loadTools();
      const { bytes, info } = await makeImage(format, board, { ...options, ...job });
      job.signal.throwIfAborted();
      form.follow(info);

      const file = new File([bytes], `${info.name}.${format}`, { type: TYPES[format] });
      URL.revokeObjectURL(image.src);
      Object.assign(image, { src: URL.createObjectURL(file), alt: info.alt });
      await image.decode().catch(() => job.signal.throwIfAborted());
      job.signal.throwIfAborted();
      author.preview.show(image);
      author.preview.place(info.boards, info.steps);

      const link = imageLink(playerAttributesOf({ board, options }));
      // The clipboard takes no other format.
      const asPng = async () =>
        format === "png"
          ? file
          : new Blob([(await makeImage("png", board, options)).bytes], { type: TYPES.png });
      return {
        file,
        image,
        code: markdownImage(escapeMarkdown(info.alt), file.name, link),
        asPng: options.layout === "animation" ? undefined : asPng,
      };
    },
  };
}

/** @type {Record<string, import("./dialog.js").Form>} */
export const IMAGE_FORMS = {
  png: { name: m.formPng, where: m.formPngWhere, maker },
  gif: { name: m.formGif, where: m.formGifWhere, maker },
  svg: { name: m.formSvg, where: m.formSvgWhere, maker },
};
