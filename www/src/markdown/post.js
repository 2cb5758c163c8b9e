// A post for a platform: the author's Markdown, with only its `marble` blocks replaced.

import * as m from "#messages";
import { speaker } from "../i18n/index.js";
import { VECTOR } from "../shared/images.js";
import { findBlocks, replaceFences } from "./fences.js";
import {
  BlockFault,
  blockOf,
  dataAddress,
  element,
  htmlOf,
  imageElement,
  imageOf,
  isLive,
  playerElement,
  posterOf,
} from "./figures.js";
import { PLATFORMS, PostError } from "./platforms.js";

/** @import { Made } from "../export/images.js" */
/** @import { Element } from "./figures.js" */
/** @import { Settings } from "./platforms.js" */
/**
 * @typedef {object} Figure
 * @property {string} line what takes its block's place
 * @property {Made} image
 * @property {string} path of that image
 * @property {boolean} isLive
 */

/** The script that shows any figure. */
export const SCRIPT = "marble-escape-full.js";

/**
 * Runs `work` on a block, so that a fault in it is told by its line in the post.
 * @type {<T>(line: number, lang: string, work: () => Promise<T>) => Promise<T>}
 */
export async function atLine(line, lang, work) {
  try {
    return await work();
  } catch (error) {
    throw error instanceof BlockFault
      ? new PostError({ line: line + error.line, reason: error.message }, lang)
      : error;
  }
}

/**
 * A block as HTML that needs no file beside it.
 * @type {(block: import("../engine/types.js").Block, look: import("./figures.js").Look, signal?: AbortSignal) => Promise<Element>}
 */
export async function selfContained(block, look, signal) {
  if (isLive(block)) {
    const poster = await posterOf(block, look, signal);
    return playerElement(block, look, poster, dataAddress(poster));
  }
  const image = await imageOf(block, VECTOR.formats, look, { signal });
  return imageElement(image, dataAddress(image));
}

/** @param {string} text For an image's brackets. A brace would start a template in Jekyll or Hugo. */
const escapeMarkdown = (text) => text.replace(/[\\`*_[\]<>&|~${}]/g, "\\$&");

/** @type {(text: string, number: number, settings: Settings, signal?: AbortSignal) => Promise<Figure>} */
async function figureOf(text, number, settings, signal) {
  const { images, figure: kind, isOnePiece } = PLATFORMS[settings.platform];
  const block = blockOf(text, settings.lang);
  const isPlayer = kind === "live" && isLive(block);
  const image = await (isPlayer && !isOnePiece
    ? posterOf(block, settings, signal)
    : imageOf(block, images.formats, settings, { signal }));
  const name = `${`${number}`.padStart(2, "0")}-${image.info.name.replace("marble-escape-", "")}.${image.format}`;
  const path = `images/${name}`;

  let line = `![${escapeMarkdown(image.info.alt)}](${path})`;
  if (kind === "place") line = `**[${speaker(settings.lang)(m.postPlace, { number, name })}]**`;
  // Markdown leaves alone what is inside a <div>.
  if (isOnePiece) line = htmlOf(element("div", {}, [await selfContained(block, settings, signal)]));
  else if (isPlayer) {
    // The first picture shouldn't wait for all the others.
    const player = playerElement(block, settings, image, path, { isLazy: number > 1 });
    line = htmlOf(element("div", {}, [player]));
  }
  return { line, image, path, isLive: isPlayer };
}

/**
 * Throws a `PostError`. Unless its settings give the script's address, a post with players needs `SCRIPT` beside it.
 * @param {string} text
 * @param {Settings} settings
 * @param {import("../export/canvas.js").Slicing} [slicing]
 */
export async function renderPost(text, settings, { signal, onProgress } = {}) {
  const blocks = findBlocks(text);
  /** @type {Figure[]} */
  const figures = [];
  for (const { content, line } of blocks) {
    figures.push(
      await atLine(line, settings.lang, () => figureOf(content, figures.length + 1, settings, signal)),
    );
    signal?.throwIfAborted();
    onProgress?.({ done: figures.length, total: blocks.length });
  }

  const lines = figures.map(({ line }) => line);
  const first = figures.findIndex(({ isLive }) => isLive);
  const src = settings.script || (PLATFORMS[settings.platform].isOnePiece ? "" : SCRIPT);
  // Its own line would end a list or a quotation, so it goes in with the first player.
  if (first >= 0 && src) {
    const script = htmlOf(element("script", { src, async: "", "data-manual": "" }));
    lines[first] = lines[first].replace(/<\/div>$/, () => `${script}</div>`);
  }
  return {
    markdown: replaceFences(text, blocks, lines),
    figures,
    needsScript: first >= 0 && !settings.script,
  };
}

/** @type {(post: Awaited<ReturnType<typeof renderPost>>, script: () => string | Promise<string>) => Promise<Record<string, Uint8Array>>} */
export async function filesOf({ figures, needsScript }, script) {
  const files = Object.fromEntries(figures.map(({ path, image }) => [path, image.bytes]));
  return needsScript ? { ...files, [SCRIPT]: new TextEncoder().encode(await script()) } : files;
}
