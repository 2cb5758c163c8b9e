// The dialog's three kinds of image.

import * as m from "#messages";
import { linkTo } from "../addresses.js";
import { loadTools } from "../scripts.js";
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
      const { makeImage } = await loadTools();
      const { bytes, info } = await makeImage(format, board, { ...options, ...job });
      job.signal.throwIfAborted();
      form.follow(info);

      const file = new File([bytes], `${info.name}.${format}`, { type: TYPES[format] });
      const { mode, strategy, mistake, moves, order, problem, lang, speed, coordinates, answer, step } =
        options;
      const link = linkTo({
        board,
        problem,
        mode,
        strategy,
        mistake,
        visited: options.visited,
        recording: options.recording,
        route: options.route,
        variant: options.variant?.toString(),
        moves,
        step,
        order,
        coordinates,
        answer,
        speed,
        lang,
      });
      const alt = info.alt.replace(/[\\[\]<>*_`&|]/g, "\\$&");
      // The clipboard takes no other format.
      const asPng = async () =>
        format === "png"
          ? file
          : new Blob([(await makeImage("png", board, options)).bytes], { type: TYPES.png });
      return {
        file,
        alt: info.alt,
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
