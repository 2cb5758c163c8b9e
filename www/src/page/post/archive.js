// Everything that a post needs, as one ZIP.

import { strToU8, zipSync } from "fflate";
import * as m from "#messages";
import { makeImage } from "../../export/images.js";
import { playerAttributesOf } from "../embed/figure.js";
import { fetchScript, isReachable, scriptAddress } from "../embed/script-place.js";
import { playgroundAttribute, scriptFor } from "../embed/snippets.js";
import { state } from "../state.js";
import { t } from "../ui.js";
import { platformOf, writePost } from "./format.js";
import { liveHtml, liveMarkdown, plainMarkdown, plainText } from "./writing.js";

/** @import { Job } from "../embed/dialog.js" */
/** @import { Post, PostFigure } from "./format.js" */
/** @import { Made } from "./writing.js" */

/** @type {(figure: PostFigure, post: Post) => import("../../api/types.js").ImageOptions} */
export const optionsIn = ({ options }, { width, theme }) => ({
  ...options,
  width,
  theme,
  lang: /** @type {"en" | "ko"} */ (state.lang),
});

/** @type {(post: Post, formats: readonly import("../../shared/images.js").Format[], job: Job) => Promise<(Made & { bytes: Uint8Array })[]>} */
async function makeFigures(post, formats, { signal, onProgress }) {
  const made = [];
  for (const [i, figure] of post.figures.entries()) {
    const options = optionsIn(figure, post);
    const layout = options.layout ?? (options.step === undefined ? "animation" : "still");
    const format = formats[layout === "animation" ? 0 : 1];
    /** @type {Job["onProgress"]} */
    const advance = ({ done, total }) => onProgress({ done: i + done / total, total: post.figures.length });
    const making = makeImage(format, figure.board, { ...options, layout, signal, onProgress: advance });
    const { bytes, info } = await making.catch((error) => {
      throw new Error(`${t(m.postFigure, { number: i + 1 })}: ${error.message}`);
    });
    signal.throwIfAborted();
    advance({ done: 1, total: 1 });
    const step = info.steps[0] || undefined;
    made.push({
      text: figure.text,
      path: `images/${`${i + 1}`.padStart(2, "0")}-${info.name.replace("marble-escape-", "")}.${format}`,
      bytes,
      alt: info.alt,
      isMoving: layout === "animation",
      attributes: {
        ...playerAttributesOf({ board: figure.board, options: { ...options, step } }),
        theme: post.theme,
        ...(layout === "animation" &&
          (options.from ?? options.to) !== undefined && { loop: `${info.steps[0]}-${info.steps.at(-1)}` }),
        ...(options.bare && layout === "still" && { controls: "none" }),
        ...playgroundAttribute(),
      },
      captions: options.captions ?? {},
    });
  }
  return made;
}

/** @type {(post: Post, figures: Made[], signal: AbortSignal) => Promise<{ src: string } | { name: string, text: string }>} */
async function scriptOf(post, figures, signal) {
  const src = scriptAddress(post.scriptAddress);
  if (src && !isReachable(src)) throw new Error(t(m.scriptLocalAddress));
  if (src) return { src };
  const name = await scriptFor(
    figures.map((figure) => figure.attributes),
    signal,
  );
  return { name, text: await fetchScript(name, signal) };
}

/** @type {(post: Post, job: Job) => Promise<string>} To paste into a post's HTML. */
export async function postHtml(post, job) {
  const figures = await makeFigures(post, ["svg", "svg"], job);
  return liveHtml(figures, post.width, await scriptOf(post, figures, job.signal));
}

/** @type {(post: Post, job: Job) => Promise<Uint8Array<ArrayBuffer>>} */
export async function zipPost(post, job) {
  const platform = platformOf(post);
  if (!platform) throw new Error(t(m.postWhereFirst));
  const figures = await makeFigures(post, platform.formats, job);
  /** @type {Record<string, string>} */
  const texts = { "post.md": plainMarkdown(post.title, figures), "post.json": writePost(post) };
  // Naver reads no Markdown.
  if (post.platform === "naver") texts["post.txt"] = plainText(post.title, figures);
  const players = figures.filter((figure) => platform.live === "html" || (platform.live && figure.isMoving));
  const script = players.length > 0 ? await scriptOf(post, players, job.signal) : { src: "" };
  if (platform.live === "html") texts["post.html"] = liveHtml(figures, post.width, script);
  if (platform.live === "markdown") {
    const files = { script: "src" in script ? script.src : script.name, styles: "figures.css" };
    texts["post.md"] = liveMarkdown(post.title, figures, files);
    texts[files.styles] = `marble-escape {\n  display: block;\n  max-width: ${post.width}px;\n}\n`;
    if ("text" in script) texts[script.name] = script.text;
  }
  const entries = [
    ...Object.entries(texts).map(([path, text]) => [path, strToU8(text)]),
    // A GIF or a PNG is compressed already.
    ...figures.map(({ path, bytes }) => [path, [bytes, { level: path.endsWith(".svg") ? 6 : 0 }]]),
  ];
  return Uint8Array.from(zipSync(Object.fromEntries(entries)));
}
