// The dialog's three kinds of image.

import * as m from "#messages";
import { makeImage } from "../../export/images.js";
import { linkTo } from "../addresses.js";
import { imageOptions } from "./image-options.js";

const TYPES = { gif: "image/gif", svg: "image/svg+xml", png: "image/png" };

/** @type {import("./dialog.js").Form["maker"]} */
function maker(subject, onChange) {
  const form = imageOptions(subject);
  form.root.oninput = onChange;
  return {
    root: form.root,
    async make(name, job) {
      const format = /** @type {keyof typeof TYPES} */ (name);
      const [{ board = "" }, options] = [subject.attributes, form.read(format)];
      const { bytes, facts } = await makeImage(format, board, { ...options, ...job });
      job.signal.throwIfAborted();
      form.follow(facts);

      const file = new File([bytes], `${facts.name}.${format}`, { type: TYPES[format] });
      const { mode, strategy, mistake, moves, order, problem, lang, speed, coordinates, answer, step } =
        options;
      const link = linkTo({
        board,
        problem,
        mode,
        strategy,
        mistake,
        moves,
        step,
        order,
        coordinates,
        answer,
        speed,
        lang,
      });
      const alt = facts.alt.replace(/[\\[\]<>*_`&|]/g, "\\$&");
      // The clipboard takes no other format.
      const asPng = async () =>
        format === "png"
          ? file
          : new Blob([(await makeImage("png", board, options)).bytes], { type: TYPES.png });
      return {
        file,
        alt: facts.alt,
        code: `[![${alt}](${file.name})](${link.replaceAll(")", "%29")})`,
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
