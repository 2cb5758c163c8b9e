// One block as what a reader gets: an image, or a player with its picture inside.

import { Refusal } from "../engine/errors.js";
import { readBlock } from "../engine/lessons.js";
import { sizeOfCode } from "../engine/text.js";
import { makeImage } from "../export/images.js";
import { readSwitch } from "../shared/attributes.js";
import { attributesOf, lineAtFault, optionsOf } from "../shared/blocks.js";
import { TYPES, VECTOR } from "../shared/images.js";
import { heightOf } from "../shared/views.js";

/** @import { Block, BlockError } from "../engine/types.js" */
/** @import { Made } from "../export/images.js" */
/** @typedef {Pick<import("./platforms.js").Settings, "width" | "theme" | "lang">} Look */
/** @typedef {{ type: "element", tagName: string, properties: Record<string, string>, children: Node[] }} Element As hast has it. */
/** @typedef {Element | { type: "text", value: string }} Node */

/** A block that can't be read or drawn. Its line counts from the block's top. */
export class BlockFault extends Error {
  /** @param {BlockError} fault */
  constructor({ line, reason }) {
    super(reason);
    this.line = line;
  }
}

/** @type {(text: string, lang: string) => Block} Throws a `BlockFault`. */
export function blockOf(text, lang) {
  const block = readBlock(text, lang);
  if ("reason" in block) throw new BlockFault(block);
  return block;
}

/**
 * Throws a `BlockFault`.
 * @param {Block} block
 * @param {import("../shared/images.js").Formats} formats
 * @param {Look} look what the post decides, unless the block does
 * @param {{ signal?: AbortSignal, instead?: Record<string, string | undefined> }} [how]
 */
export async function imageOf(block, formats, look, { signal, instead } = {}) {
  const { options: own, captions } = optionsOf(block);
  const { width, theme, lang } = look;
  const told = Object.entries(captions).map(([step, text]) => `${step}=${text}`);
  const usual = { lang, theme, width: own.size ? undefined : width, heading: own.question };
  const options = { ...usual, ...own, captions: told, ...instead };
  try {
    return await makeImage(formats, { boards: block.boards, options }, { signal });
  } catch (error) {
    if (signal?.aborted || !(error instanceof Refusal || Object(error).code === "gave-up")) throw error;
    const { message } = /** @type {Error} */ (error);
    throw new BlockFault({ line: lineAtFault(block, { message }), reason: message });
  }
}

/** @param {Block} block Whether a reader can do more with it than look. */
export const isLive = (block) => (optionsOf(block).options.layout ?? "animation") === "animation";

/**
 * What stands in for a player until its script has run.
 * @type {(block: Block, look: Look, signal?: AbortSignal) => Promise<Made>}
 */
export function posterOf(block, look, signal) {
  const { options } = optionsOf(block);
  // A game, a solution and a question are seen from their start, and an explanation by its point.
  const isFromStart = options.question || ["watch", "play"].includes(block.view);
  const step = options.step ?? options.from ?? (isFromStart ? "0" : undefined);
  return imageOf(block, VECTOR.formats, look, {
    signal,
    instead: { layout: "still", step, ...(options.question && { answer: "hidden" }) },
  });
}

/** @param {Made} image */
export const dataAddress = ({ bytes, format }) =>
  `data:${TYPES[format]};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;

/** @type {(tagName: string, properties: Record<string, string>, children?: Node[]) => Element} */
export const element = (tagName, properties, children = []) => ({
  type: "element",
  tagName,
  properties,
  children,
});

/** @type {(image: Made, src: string, style?: string) => Element} It has its size, so that nothing shifts as it loads. */
export const imageElement = ({ info, width, height }, src, style = "max-width:100%;height:auto") =>
  element("img", { src, alt: info.alt, width: `${width}`, height: `${height}`, style });

/** A phone's column, and what a player has there besides what its picture shows. In pixels. */
const PHONE = { width: 340, controls: 110 };
/** In a lower frame a player starts to hide its sentence. */
const LOWEST = 260;

/** A recording has its code and its controls, and this much for each of its board's rows. */
const RECORDING = { rest: 440, row: 24 };
/** What a question adds round its figure, what an editable board does, and its plain board above another view. */
const ADDED = { question: 110, editable: 110, start: 240 };

/** @type {(block: Block, poster: Made) => number} */
export function reservedHeight(block, poster) {
  const { question, editable } = optionsOf(block).options;
  const own = heightOfView(block, poster);
  if (question) return own + ADDED.question;
  if (!readSwitch(editable)) return own;
  return own + ADDED.editable + (block.view === "watch" ? 0 : ADDED.start);
}

/** @type {typeof reservedHeight} */
function heightOfView(block, { width, height }) {
  if (["search", "graph"].includes(block.view)) return heightOf(block.view);
  const { rows } = sizeOfCode(block.boards[0]);
  if (block.view === "code") return Math.min(RECORDING.rest + RECORDING.row * rows, heightOf("code"));
  const { options } = optionsOf(block);
  // A game has more buttons, and a mistake has two narrow columns of sentences.
  const extra =
    (Reflect.get({ play: 50, mistake: 100 }, block.view) ?? 0) + (options.words === "few" ? 0 : 60);
  return Math.max(Math.round((height * PHONE.width) / width) + PHONE.controls + extra, LOWEST);
}

/**
 * A player that shows its picture, at the same size, wherever and until the script runs.
 * @type {(block: Block, look: Look, poster: Made, src: string, how?: { isLazy: boolean }) => Element}
 */
export function playerElement(block, { theme, lang }, poster, src, how) {
  const style = `display:block;height:${reservedHeight(block, poster)}px`;
  const attributes = { lang, ...(theme !== "auto" && { theme }), ...attributesOf(block), style };
  const captions = Object.entries(optionsOf(block).captions).map(([step, text]) => {
    /** @type {Node[]} */
    const lines = text.split("\n").flatMap((value) => [element("br", {}), { type: "text", value }]);
    return element("span", { "data-step": step, style: "display:none" }, lines.slice(1));
  });
  const picture = imageElement(poster, src, "width:100%;height:100%;margin:0;object-fit:contain");
  if (how?.isLazy) picture.properties.loading = "lazy";
  return element("marble-escape", attributes, [picture, ...captions]);
}

/** @param {string} text Jekyll and Hugo would take an author's braces for a template's. */
const escaped = (text) => text.replace(/["&<>{\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @type {(node: Node) => string} It is one line, which a list or a quotation can hold. */
export function htmlOf(node) {
  if (node.type === "text") return escaped(node.value);
  const { tagName, properties, children } = node;
  const attributes = Object.entries(properties).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const tag = `<${tagName}${attributes.join("")}`;
  return ["img", "br"].includes(tagName)
    ? `${tag} />`
    : `${tag}>${children.map(htmlOf).join("")}</${tagName}>`;
}
